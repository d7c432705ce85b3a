import type { Platform } from "@formwright/stage/platform";
import type { FastifyInstance } from "fastify";

/** Serves the review page. */
export async function serveWebPage(_app: FastifyInstance, _platform: Platform): Promise<void> {}
