import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import { partSchema } from "@formwright/assistant/chat/answer";
import { type Conversation, newConversation } from "@formwright/assistant/chat/conversation";
import type { Setting } from "@formwright/assistant/chat/turn";
import { draftId } from "@formwright/assistant/tools/drafts";
import { endpointOf, tokensLeft } from "@formwright/model/endpoint";
import { estimateTokens } from "@formwright/model/tokens";
import { z } from "zod";
import { Problem } from "../../http/problem.ts";
import { type Call, type Route, route } from "../../http/route.ts";
import { clientAs } from "./as-caller.ts";

// The caller keeps the conversation, sealed for them alone, so no copy of a document's text outlives its deletion here.
const sealKey = ({ caller }: Call): string => `${caller.tenantId} conversation ${caller.actor}`;

async function seal(call: Call, conversation: Conversation): Promise<string> {
  return call.platform.secrets.seal(
    sealKey(call),
    (await promisify(gzip)(JSON.stringify(conversation))).toString("base64"),
  );
}

async function unseal(call: Call, sealed: string): Promise<Conversation> {
  try {
    return JSON.parse(
      String(await promisify(gunzip)(Buffer.from(call.platform.secrets.open(sealKey(call), sealed), "base64"))),
    );
  } catch {
    throw new Problem(422, "invalid_conversation", "This conversation was not issued to you. Start a new one.");
  }
}

async function modelFor({ platform, caller: { tenantId }, signal }: Call): Promise<Setting["send"]> {
  const endpoint = await endpointOf(platform, tenantId);
  if (!endpoint) throw new Problem(409, "no_model", "The assistant needs a language model, and this tenant has none.");
  const [{ openChat }, { outageOf }] = await Promise.all([
    import("@formwright/model/client"),
    import("@formwright/model/json-reply"),
  ]);
  const [chat, gone] = [await openChat(platform, tenantId, endpoint), signal()];
  return async (request) => {
    if (estimateTokens(JSON.stringify(request)) > (await tokensLeft(platform, tenantId))) {
      throw new Problem(429, "token_budget", "The tenant's token budget for this month is used up.");
    }
    return chat.send(request, gone).catch((error: unknown) => {
      throw new Problem(503, "model_unavailable", outageOf(error).message);
    });
  };
}

export const chatRoutes: Route[] = [
  route({
    name: "getAssistant",
    method: "GET",
    path: "/v1/assistant",
    summary: "Whether the assistant can be asked",
    scope: "review",
    response: z.object({ available: z.boolean() }).meta({ id: "Assistant" }),
    handle: async ({ platform, caller }) => ({ available: (await endpointOf(platform, caller.tenantId)) !== null }),
  }),
  route({
    name: "askAssistant",
    method: "POST",
    path: "/v1/assistant/messages",
    summary: "Ask the read-only assistant",
    description: "It changes nothing and stores nothing, so a repeat is simply asked again.",
    scope: "review",
    body: z
      .object({
        text: z.string().min(1).max(4000),
        draft_id: draftId.optional().describe("The draft that the person has open."),
        conversation: z.string().optional().describe("From the last answer, to go on from it."),
      })
      .meta({ id: "Question" }),
    response: z
      .object({
        conversation: z.string(),
        status: z.enum(["answered", "unfinished", "failed"]),
        parts: z.array(partSchema),
        partial: z.boolean().describe("Whether the answer rests on part of a list."),
        steps: z.array(z.object({ tool: z.string(), ok: z.boolean() })),
      })
      .meta({ id: "Answer" }),
    async handle(call) {
      const { text, draft_id, conversation: sealed } = call.body;
      const conversation = sealed ? await unseal(call, sealed) : newConversation();
      const send = await modelFor(call);
      const [{ answer }, { allTools }] = await Promise.all([
        import("@formwright/assistant/chat/turn"),
        import("@formwright/assistant/tools/all"),
      ]);
      const reply = await answer(
        { registry: allTools, client: clientAs(call.request, { readOnly: true }), send },
        conversation,
        text,
        draft_id,
      );
      return { ...reply, conversation: await seal(call, conversation) };
    },
  }),
];
