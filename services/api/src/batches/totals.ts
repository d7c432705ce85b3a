import type { Scope } from "@formwright/store/store";
import { z } from "zod";
import type { Caller } from "../access/caller.ts";
import { holdings } from "../access/visibility.ts";
import { DRAFT_DELIVERY, DRAFT_DUPLICATE } from "../drafts/views.ts";

export const totalsSchema = z
  .object({
    records: z.int(),
    duplicates: z.int(),
    needs_look: z.int(),
    delivered: z.int().describe("Created or verified."),
    amounts: z
      .array(
        z
          .object({
            currency: z.string().nullable(),
            total: z.string(),
            unsure: z.int().describe("How many of its terms need a look."),
          })
          .meta({ id: "AmountTotal" }),
      )
      .describe("The sum of the records' main amounts in each currency, without duplicates."),
  })
  .meta({ id: "BatchTotals" });
type Totals = z.infer<typeof totalsSchema>;

export async function totalsOf({ db, tenantId }: Scope, caller: Caller, batchId: string): Promise<Totals> {
  const runs = await db.run.findMany({
    where: { tenantId, batchId, status: "succeeded", OR: holdings(caller) },
    select: { id: true },
  });
  const [totals] = await db.$queryRaw<Totals[]>`
    WITH records AS MATERIALIZED (
      SELECT amount, gist ->> 'currency' AS currency, (gist -> 'unsure')::jsonb @> '"amount"' AS is_unsure,
        needs_review + required_missing > 0 AS needs_look, ${DRAFT_DUPLICATE} IS NOT NULL AS is_copy, ${DRAFT_DELIVERY} AS state
      FROM drafts d WHERE tenant_id = ${tenantId} AND run_id = ANY(${runs.map(({ id }) => id)}))
    SELECT count(*)::int AS records, count(*) FILTER (WHERE is_copy)::int AS duplicates,
      count(*) FILTER (WHERE needs_look)::int AS needs_look,
      count(*) FILTER (WHERE state IN ('created', 'verified'))::int AS delivered,
      (SELECT coalesce(json_agg(sums ORDER BY currency), '[]') FROM (
        SELECT currency, sum(amount)::text AS total, count(*) FILTER (WHERE is_unsure) AS unsure
        FROM records WHERE amount IS NOT NULL AND NOT is_copy GROUP BY currency) sums) AS amounts
    FROM records`;
  return totals!;
}
