import { count } from "@formwright/runtime/metrics";
import type { Scope } from "./store.ts";

export type UsageCounts = Partial<Record<"pages" | "ocrPages" | "modelCalls" | "inputTokens" | "outputTokens", number>>;

/** Adds to the tenant's usage of today (UTC). */
export async function addUsage(scope: Scope, counts: UsageCounts): Promise<void> {
  const { db, tenantId } = scope;
  scope.afterCommit(() => {
    count("formwright_pages_total", counts.pages ?? 0, { work: "read" });
    count("formwright_pages_total", counts.ocrPages ?? 0, { work: "ocr" });
    count("formwright_model_tokens_total", counts.inputTokens ?? 0, { direction: "input" });
    count("formwright_model_tokens_total", counts.outputTokens ?? 0, { direction: "output" });
  });
  const day = new Date(new Date().toISOString().slice(0, 10));
  const update = Object.fromEntries(Object.entries(counts).map(([name, increment]) => [name, { increment }]));
  await db.usage.upsert({ where: { tenantId_day: { tenantId, day } }, create: { tenantId, day, ...counts }, update });
}

export async function inputTokensThisMonth({ db, tenantId }: Scope): Promise<number> {
  const first = new Date(`${new Date().toISOString().slice(0, 7)}-01`);
  const { _sum } = await db.usage.aggregate({ where: { tenantId, day: { gte: first } }, _sum: { inputTokens: true } });
  return Number(_sum.inputTokens ?? 0);
}
