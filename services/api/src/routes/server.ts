import { absentees } from "@formwright/stage/probes";
import { z } from "zod";
import { Problem } from "../http/problem.ts";
import { openRoute, type Route } from "../http/route.ts";

const healthSchema = z.object({ status: z.literal("ok") }).meta({ id: "Health" });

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
      const absent = await absentees(platform);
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
