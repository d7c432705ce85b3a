import type { Scope } from "@formwright/store/store";
import { z } from "zod";
import { DAY_MS } from "../access/credentials.ts";
import { Problem } from "../http/problem.ts";

const MAX_RETENTION_DAYS = 36_500;
export const retentionSchema = z.int().min(1).max(MAX_RETENTION_DAYS);

export const countOverdue = ({ db, tenantId }: Scope, days: number): Promise<number> =>
  db.document.count({ where: { tenantId, createdAt: { lt: new Date(Date.now() - days * DAY_MS) } } });

/** A slip of one digit must not delete a year's documents. */
export async function checkDeletionsConfirmed(
  scope: Scope,
  before: number | null,
  {
    retention_days: days,
    confirm_deletions: confirmed = 0,
  }: { retention_days?: number | null; confirm_deletions?: number },
): Promise<void> {
  if (!days || days >= (before ?? Infinity)) return;
  const overdue = await countOverdue(scope, days);
  if (overdue > confirmed) {
    throw new Problem(
      409,
      "deletions_unconfirmed",
      `Documents that this would delete at once, for good: ${overdue}. To go on, send that number as confirm_deletions.`,
    );
  }
}
