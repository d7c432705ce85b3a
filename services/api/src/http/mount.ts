// Turns a declared route into a Fastify one.
import { inSpan } from "@formwright/runtime/tracing";
import type { Platform } from "@formwright/stage/platform";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import type { Caller } from "../access/caller.ts";
import type { Gate } from "../access/gate.ts";
import { writeOnce } from "./idempotency.ts";
import { checkStorable, jsonOf } from "./input.ts";
import { schemaOf, statusOf } from "./openapi.ts";
import type { Call, OpenCall, Route } from "./route.ts";

export interface Setting {
  platform: Platform;
  gate: Gate;
  stopping: AbortSignal;
}

function signalOf({ gate, stopping }: Setting, reply: FastifyReply, readmit?: () => Promise<void>): AbortSignal {
  const ended = new AbortController();
  const end = (): void => ended.abort();
  if (stopping.aborted || reply.raw.destroyed) end();
  stopping.addEventListener("abort", end, { signal: ended.signal });
  reply.raw.once("close", end);
  if (readmit) gate.onChange(() => void readmit().catch(end), ended.signal);
  return ended.signal;
}

function callOf(setting: Setting, request: FastifyRequest, reply: FastifyReply): OpenCall | Call {
  const [{ platform, gate }, { params, query, body }] = [setting, request];
  const open: OpenCall = { platform, params, query, body, request, reply, signal: () => signalOf(setting, reply) };
  const caller = request.getDecorator<Caller | null>("caller");
  if (!caller) return open;
  const readmit = (): Promise<void> => gate.readmit(request, caller);
  return {
    ...open,
    caller,
    readmit,
    signal: () => signalOf(setting, reply, readmit),
    read: (work) => readmit().then(() => platform.store.tenant(caller.tenantId, work)),
    write: (work, content) => readmit().then(() => writeOnce(open, caller, work, content)),
  };
}

export function mount(app: FastifyInstance, setting: Setting, route: Route): void {
  app.route({
    method: route.method,
    url: route.path,
    schema: schemaOf(route),
    config: { route },
    async onRequest(request) {
      request.setDecorator("caller", await setting.gate.admit(request, route.scope));
    },
    async preValidation(request) {
      if (route.body) request.body = await jsonOf(request);
      checkStorable([request.params, request.query, request.body]);
    },
    handler(request, reply) {
      reply.code(statusOf(route));
      if (Array.isArray(route.response)) reply.type(route.response[0]!);
      const call = callOf(setting, request, reply);
      // Probes and the like would only drown the traces that matter.
      if (route.scope === "public") return route.handle(call as never);
      const attributes = {
        "http.request.method": route.method,
        "http.route": route.path,
        "formwright.tenant": "caller" in call ? call.caller.tenantId : undefined,
      };
      return inSpan(
        `${route.method} ${route.path}`,
        { parent: request.headers.traceparent?.toString() ?? null, attributes },
        () => route.handle(call as never),
      );
    },
  });
}
