// The orders of a list of drafts. Those that lack the value come last, and equal ones newest first.
import { roles } from "@formwright/drafts/gist";
import type { Prisma } from "@formwright/store/generated/client";
import type { Scope } from "@formwright/store/store";
import { z } from "zod";
import { checkStorable } from "../http/input.ts";
import { type Page, paged, pageOf, type PageQuery } from "../http/paging.ts";
import { invalidRequest } from "../http/problem.ts";

const KEYS = [...roles, "created", "updated"] as const;
const COLUMNS = { created: "createdAt", updated: "updatedAt" } as const;

export const orderQuery = z.object({
  sort: z.enum(KEYS).optional().describe("A value of the gist, or a time. Without it, the newest comes first."),
  order: z.enum(["asc", "desc"]).default("asc").describe("With `sort`."),
});
type Order = z.infer<typeof orderQuery>;
type Where = Prisma.DraftWhereInput;

const CURSOR_VALUES = {
  amount: z.string().regex(/^-?[\d.]+(e[-+]\d\d)?$/),
  created: z.iso.datetime(),
  updated: z.iso.datetime(),
};

/** A cursor holds the last draft's value and id, so that it still works when that draft has changed or gone. */
function placeIn(cursor: string, sort: NonNullable<Order["sort"]>): [value: string | null, id: string] {
  const value = Object.hasOwn(CURSOR_VALUES, sort) ? CURSOR_VALUES[sort as keyof typeof CURSOR_VALUES] : z.string();
  try {
    const place = JSON.parse(Buffer.from(cursor, "base64url").toString());
    checkStorable(place);
    return z.tuple([sort in COLUMNS ? value : value.nullable(), z.string()]).parse(place);
  } catch {
    throw invalidRequest("The cursor is not one of this list in this order.");
  }
}

export async function draftIds({ db }: Scope, where: Where, query: PageQuery & Order): Promise<Page<{ id: string }>> {
  const { sort, order, cursor, limit } = query;
  if (!sort) return pageOf(query, await db.draft.findMany({ ...paged(query, where), select: { id: true } }));
  const isTime = sort === "created" || sort === "updated";
  const column = isTime ? COLUMNS[sort] : sort;
  const after = ([value, id]: [string | null, string]): Where[] => [
    { [column]: value, id: { lt: id } },
    ...(value === null ? [] : [{ [column]: { [order === "asc" ? "gt" : "lt"]: value } }]),
    ...(value === null || isTime ? [] : [{ [column]: null }]),
  ];
  const rows = await db.draft.findMany({
    where: { AND: [where, cursor ? { OR: after(placeIn(cursor, sort)) } : {}] },
    orderBy: [{ [column]: isTime ? order : { sort: order, nulls: "last" } }, { id: "desc" }],
    select: { id: true, party: true, number: true, date: true, amount: true, createdAt: true, updatedAt: true },
    take: limit + 1,
  });
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    items: rows.slice(0, limit),
    next_cursor: last ? Buffer.from(JSON.stringify([last[column], last.id])).toString("base64url") : null,
  };
}
