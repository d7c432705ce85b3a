import { readSettings } from "@formwright/runtime/settings";
import type { Platform } from "@formwright/stage/platform";
import { inputTokensThisMonth } from "@formwright/store/usage";
import { z } from "zod";

/** A model behind an OpenAI-compatible address. */
export interface Endpoint {
  baseUrl: string;
  apiKey: string | null;
  model: string;
  /** Whether a tenant gave the address, so that it may not lead to a private host. */
  own: boolean;
}

/** The model that a tenant may use, if any. Its own never falls back on the operator's, nor the other way round. */
export async function endpointOf({ env, store, secrets }: Platform, tenantId: string): Promise<Endpoint | null> {
  const tenant = await store.tenant(tenantId, ({ db }) =>
    db.tenant.findUniqueOrThrow({
      where: { id: tenantId },
      select: { modelMode: true, modelBaseUrl: true, modelName: true, modelKeySealed: true },
    }),
  );
  if (tenant.modelMode === "own" && tenant.modelBaseUrl && tenant.modelName) {
    const apiKey = tenant.modelKeySealed && secrets.open(tenantId, tenant.modelKeySealed);
    return { baseUrl: tenant.modelBaseUrl, apiKey, model: tenant.modelName, own: true };
  }
  if (tenant.modelMode !== "operator" || !env.FORMWRIGHT_MODEL) return null;
  const { OPENAI_BASE_URL } = readSettings(env, { OPENAI_BASE_URL: z.url().default("https://api.openai.com/v1") });
  return { baseUrl: OPENAI_BASE_URL, apiKey: env.OPENAI_API_KEY || null, model: env.FORMWRIGHT_MODEL, own: false };
}

/** The input tokens that remain of the tenant's budget for this month. */
export function tokensLeft({ store }: Platform, tenantId: string): Promise<number> {
  return store.tenant(tenantId, async (scope) => {
    const { monthlyTokenBudget } = await scope.db.tenant.findUniqueOrThrow({
      where: { id: tenantId },
      select: { monthlyTokenBudget: true },
    });
    return monthlyTokenBudget === null ? Infinity : monthlyTokenBudget - (await inputTokensThisMonth(scope));
  });
}
