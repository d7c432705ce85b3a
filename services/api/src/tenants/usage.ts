import type { Scope } from "@formwright/store/store";
import { inputTokensThisMonth } from "@formwright/store/usage";
import { z } from "zod";
import { type periodQuery, within } from "../http/filters.ts";

const usageDaySchema = z
  .object({
    day: z.string(),
    pages: z.int(),
    ocr_pages: z.int(),
    model_calls: z.int(),
    input_tokens: z.int(),
    output_tokens: z.int(),
  })
  .meta({ id: "UsageDay" });
export const usageSchema = z
  .object({ days: z.array(usageDaySchema), input_tokens_this_month: z.int() })
  .meta({ id: "Usage" });

export async function usageOf(scope: Scope, period: z.infer<typeof periodQuery>): Promise<z.infer<typeof usageSchema>> {
  const rows = await scope.db.usage.findMany({
    where: { tenantId: scope.tenantId, day: within(period) },
    orderBy: { day: "asc" },
  });
  const days = rows.map((row) => ({
    day: row.day.toISOString().slice(0, 10),
    pages: row.pages,
    ocr_pages: row.ocrPages,
    model_calls: row.modelCalls,
    input_tokens: Number(row.inputTokens),
    output_tokens: Number(row.outputTokens),
  }));
  return { days, input_tokens_this_month: await inputTokensThisMonth(scope) };
}
