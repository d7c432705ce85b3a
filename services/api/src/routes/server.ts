import { setTimeout as sleep } from "node:timers/promises";
import type { Platform } from "@formwright/stage/platform";
import { z } from "zod";
import { Problem } from "../http/problem.ts";
import { openRoute, type Route } from "../http/route.ts";

const PROBE_PATIENCE_MS = 2000;
const healthSchema = z.object({ status: z.literal("ok") }).meta({ id: "Health" });

/** The names of the stores that do not answer. */
async function absentStores({ store, queues, blobs }: Platform): Promise<string[]> {
  const probes = {
    database: store.system((db) => db.$executeRaw`SELECT 1`),
    queues: queues.ping(),
    blobs: blobs.get("readiness"),
  };
  const absent = Object.entries(probes).map(([name, probe]) =>
    Promise.race([
      probe.then(
        () => [],
        () => [name],
      ),
      sleep(PROBE_PATIENCE_MS, [name], { ref: false }),
    ]),
  );
  return (await Promise.all(absent)).flat();
}

export const serverRoutes: Route[] = [
  openRoute({
    name: "getHealth",
    method: "GET",
    path: "/healthz",
    summary: "Whether the process answers",
    description: "It asks no store, since restarting the process would not bring one back.",
    scope: "public",
    response: healthSchema,
    handle: async () => ({ status: "ok" as const }),
  }),
  openRoute({
    name: "getReadiness",
    method: "GET",
    path: "/readyz",
    summary: "Whether the database, the queues and the blob store answer",
    scope: "public",
    response: healthSchema,
    async handle({ platform, signal }) {
      if (signal().aborted) throw new Problem(503, "not_ready", "The server is stopping.");
      const absent = await absentStores(platform);
      if (absent.length > 0) throw new Problem(503, "not_ready", `No answer from: ${absent.join(", ")}.`);
      return { status: "ok" as const };
    },
  }),
  openRoute({
    name: "getOpenApi",
    method: "GET",
    path: "/openapi.json",
    summary: "This document",
    scope: "public",
    response: z.record(z.string(), z.unknown()),
    handle: async ({ request }) => ({ ...request.server.swagger() }),
  }),
];
