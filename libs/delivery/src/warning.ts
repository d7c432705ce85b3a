import { z } from "zod";

export const warningSchema = z
  .object({
    code: z.enum([
      "rounded",
      "too_long",
      "unmapped_value",
      "masked",
      "needs_review",
      "required_missing",
      "duplicate",
      "possible_duplicate",
      "conflict",
    ]),
    key: z.string().nullable().describe("The field, slot or `slot.column` that it is about."),
    message: z.string(),
  })
  .meta({ id: "PreviewWarning" });

export type Warning = z.infer<typeof warningSchema>;
