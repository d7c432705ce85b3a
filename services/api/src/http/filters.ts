// Query parameters that several lists share.
import { termsOf } from "@formwright/drafts/search-terms";
import { z } from "zod";

export const flagSchema = z.enum(["true", "false"]);
export const searchSchema = z.string().max(200);

/** Postgres knows no year 0, and an offset can push a date into it. */
const momentSchema = z
  .string()
  .refine(
    (text) => /^[12]/.test(text) && z.union([z.iso.date(), z.iso.datetime({ offset: true })]).safeParse(text).success,
    "use a date or an ISO 8601 time with its zone",
  );

export const periodQuery = z.object({
  since: momentSchema.optional().describe("From this date or time on."),
  until: momentSchema.optional().describe("Before this date or time."),
});

export const within = ({ since, until }: z.infer<typeof periodQuery>): { gte?: Date; lt?: Date } => ({
  ...(since && { gte: new Date(since) }),
  ...(until && { lt: new Date(until) }),
});

/** Prisma puts a text into LIKE as it is. */
const containing = (text: string): { contains: string } => ({ contains: text.replace(/[\\%_]/g, "\\$&") });

/** Conditions on a `search` column: every word, date and amount of `q` must occur. */
export const searchFor = (q = ""): { OR: { search: { contains: string } }[] }[] =>
  termsOf(q).map((spellings) => ({ OR: spellings.map((text) => ({ search: containing(text) })) }));
