// Lists run from newest to oldest. Ids sort by time, so the last id of a page is the cursor of the next.
import { z } from "zod";

export const pageQuery = z.object({
  limit: z.coerce.number().int().min(1).max(200).default(50),
  cursor: z.string().max(1000).optional().describe("The `next_cursor` of the page before."),
});
export type PageQuery = z.infer<typeof pageQuery>;

export interface Page<Item> {
  items: Item[];
  next_cursor: string | null;
}

export const pageSchema = <Item>(id: string, item: z.ZodType<Item>): z.ZodType<Page<Item>> =>
  z.object({ items: z.array(item), next_cursor: z.string().nullable() }).meta({ id });

/** Prisma's arguments for a page, and for one row more, which tells whether another page follows. */
export const paged = <Where extends object>(
  { limit, cursor }: PageQuery,
  where: Where,
): { where: { AND: [Where, { id?: { lt: string } }] }; orderBy: { id: "desc" }; take: number } => ({
  where: { AND: [where, cursor ? { id: { lt: cursor } } : {}] },
  orderBy: { id: "desc" },
  take: limit + 1,
});

export function pageOf<Item extends { id: string }>({ limit }: PageQuery, rows: Item[]): Page<Item> {
  return { items: rows.slice(0, limit), next_cursor: rows.length > limit ? rows[limit - 1]!.id : null };
}

/** A moment as ISO 8601. */
export const timeSchema = z.string().meta({ format: "date-time" });
