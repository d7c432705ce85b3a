// Model calls have a queue of their own, so that waiting for an endpoint never holds up the matcher.
import { layoutsOf } from "@formwright/blobs/shelf";
import { formsOf } from "@formwright/intake/forms";
import { endpointOf, tokensLeft } from "@formwright/model/endpoint";
import { recordKeys } from "@formwright/page/answers";
import { countSetting } from "@formwright/runtime/settings";
import { handleOnShelf } from "@formwright/stage/on-shelf";
import { type Answer, steps } from "@formwright/stage/pipeline";
import type { Platform, Service } from "@formwright/stage/platform";
import { runStage } from "@formwright/stage/runner";
import { outboundSlots, type Sharing } from "@formwright/stage/sharing";
import { createSlots } from "@formwright/stage/slots";

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 8000;

/** The operator's model has slots of its own, which tenants' models can neither take nor add to. */
function shareModels(platform: Platform): Sharing {
  const size = countSetting(platform.env, "FORMWRIGHT_MODEL_CONCURRENCY", 32);
  const [ofOperator, ofTenants] = [createSlots(size), outboundSlots(size)];
  return async ({ tenantId }) => {
    // The task itself reports a model whose settings cannot be read.
    const endpoint = await endpointOf(platform, tenantId).catch(() => null);
    return endpoint?.own ? { slots: ofTenants, address: URL.parse(endpoint.baseUrl)?.origin } : { slots: ofOperator };
  };
}

export function startModelStage(platform: Platform): Service {
  const { env, store } = platform;
  const waitMs = countSetting(env, "FORMWRIGHT_MODEL_WAIT_MS", 30_000);
  const callTokens = countSetting(env, "FORMWRIGHT_MODEL_CALL_TOKENS", 6000);

  const ask = handleOnShelf(
    platform,
    steps.ask,
    async (input, shelf, { tenantId, signal, attempt, owedSince }): Promise<Answer> => {
      const endpoint = await endpointOf(platform, tenantId);
      if (!endpoint)
        return {
          status: "unavailable",
          use: { calls: 0, inputTokens: 0, outputTokens: 0 },
          message: "The tenant no longer has a model.",
        };
      // Most installations call no model, and need not load its client.
      const [{ openChat }, { askModel }] = await Promise.all([import("@formwright/model/client"), import("./ask.ts")]);
      const records = await shelf.proposals(input.runId, input.round).get();
      const record = records[recordKeys(records).indexOf(input.record)]!;
      const forms = await formsOf(store, tenantId, input.formIds);
      // Time spent in the queue counts towards the wait, so the first failure is always forgiven.
      const timeLeft = Math.max(owedSince.getTime() + waitMs - Date.now(), attempt === 1 ? FIRST_RETRY_MS : 0);
      return askModel(await openChat(platform, tenantId, endpoint), {
        form: forms.find(({ key }) => key === record.form)!,
        question: input,
        layouts: await layoutsOf(shelf, input.runId, input.pages),
        extent: record.extent,
        tokensLeft: Math.min(input.tokensLeft, await tokensLeft(platform, tenantId)),
        callTokens,
        retryInMs: timeLeft > 0 ? Math.min(FIRST_RETRY_MS * 2 ** (attempt - 1), LONGEST_RETRY_MS, timeLeft) : null,
        signal,
      });
    },
  );

  return runStage(platform, "model", shareModels(platform), [ask]);
}
