import { z } from "zod";

export const organisationSchema = z.object({
  id: z.string().min(1).max(200),
  name: z.string().min(1).max(500),
  aliases: z.array(z.string().min(1).max(500)).default([]),
});

export type Organisation = z.infer<typeof organisationSchema>;
