import { once } from "node:events";
import { PassThrough, type Writable } from "node:stream";
import { followRun, type LoggedEvent } from "@formwright/intake/event-log";
import { z } from "zod";
import { noteView } from "../access/views.ts";
import { holds, visibleDrafts } from "../access/visibility.ts";
import { invalidRequest, notFound, Problem } from "../http/problem.ts";
import { byId, type Call, route, type Route } from "../http/route.ts";

/** Proxies close a connection that is silent for long. */
const HEARTBEAT_MS = 15_000;
const eventIdSchema = z.coerce
  .number()
  .int()
  .min(0)
  .max(2 ** 31 - 1);

/** Someone who does not hold the run is shown only what is about the drafts that are shared with them. */
function filterFor(
  { caller, read }: Pick<Call, "caller" | "read">,
  id: string,
): Promise<(event: LoggedEvent) => boolean> {
  return read(async ({ db, tenantId }) => {
    const run = await db.run.findFirst({ where: { id, tenantId }, select: { owner: true, starter: true } });
    if (run && holds(caller, run)) return () => true;
    const shared = new Set(
      (await db.draft.findMany({ where: { ...visibleDrafts(caller), runId: id }, select: { id: true } })).map(
        (draft) => draft.id,
      ),
    );
    if (shared.size === 0) throw notFound("run");
    return ({ data }) => !("draft_id" in data) || shared.has(data.draft_id);
  });
}

/** Access is checked for every few events, since a key can be revoked and a run handed over while its stream is open. */
async function relay(call: Call<{ id: string }>, after: number, stream: Writable, signal: AbortSignal): Promise<void> {
  const { platform, caller, params } = call;
  using _heartbeat = setInterval(() => stream.write(":\n\n"), HEARTBEAT_MS);
  for await (const events of followRun(platform.store, caller.tenantId, params.id, after, signal)) {
    const lines = events
      .filter(await filterFor(call, params.id))
      .map(({ seq, type, data }) => `id: ${seq}\nevent: ${type}\ndata: ${JSON.stringify(data)}\n\n`);
    if (!stream.write(lines.join(""))) await once(stream, "drain", { signal });
  }
}

export const eventRoutes: Route[] = [
  route({
    name: "streamRunEvents",
    method: "GET",
    path: "/v1/runs/:id/events",
    summary: "Follow a run as server-sent events",
    description:
      "The stream closes when the run has ended, with `coverage`. If it closes before that, connect again with the last `id`.",
    scope: "intake",
    params: byId,
    query: z.object({ after: eventIdSchema.default(0).describe("For clients that cannot set Last-Event-ID.") }),
    headers: { "Last-Event-ID": "The `id` of the last event received." },
    response: ["text/event-stream"],
    async handle(call) {
      const { platform, params, request, reply } = call;
      const after = eventIdSchema.safeParse(request.headers["last-event-id"] || call.query.after);
      if (!after.success) throw invalidRequest("Last-Event-ID must be the id of an event.");
      await filterFor(call, params.id);
      await noteView(call, "run.viewed", params.id);
      const [stream, signal] = [new PassThrough(), call.signal()];
      // After a failure the stream just ends, and the client resumes.
      void relay(call, after.data, stream, signal)
        .catch(
          (err: unknown) =>
            signal.aborted ||
            err instanceof Problem ||
            platform.log.warn({ err, run_id: params.id }, "an event stream broke off"),
        )
        .finally(() => stream.end());
      // The client must see the stream open even if no event is due.
      reply.header("x-accel-buffering", "no").raw.once("pipe", () => reply.raw.flushHeaders());
      return stream;
    },
  }),
];
