// Several services in one process: the same stages and queues as in a cluster.
import { randomBytes } from "node:crypto";
import { join } from "node:path";
import type { OcrOptions } from "@formwright/ocr/service";
import type { Environment } from "@formwright/runtime/settings";
import { startTelemetry } from "@formwright/runtime/telemetry";
import type { Platform } from "@formwright/stage/platform";
import { createScratch } from "@formwright/store/scratch";
import { type ServiceName, services } from "./services.ts";
import { dieWithPostgres, showDownload, tell } from "./terminal.ts";

export interface Machine {
  platform: Platform;
  stop(): Promise<void>;
}

/** The data that a machine stands on. */
export interface Ground {
  /** The caller's settings, with those that say where the data is. */
  env: Environment;
  /** Whether the queues should be removed at the end. */
  temporary: boolean;
  release(): Promise<void>;
}

/** Ground that leaves nothing behind, in the Postgres and Redis that `env` names or else an embedded Postgres. */
export async function scratchGround(env: Environment): Promise<Ground> {
  const scratch = await createScratch(env.DATABASE_URL || undefined, dieWithPostgres);
  const own = {
    DATABASE_URL: scratch.database.url,
    FORMWRIGHT_DATABASE_SCHEMA: scratch.database.schema,
    FORMWRIGHT_BLOB_FOLDER: join(scratch.folder, "blobs"),
    FORMWRIGHT_SECRET_KEY: randomBytes(32).toString("hex"),
    // Several may run at once, so none takes the port that a server's settings name.
    FORMWRIGHT_OPS_PORT: undefined,
  };
  return {
    env: { FORMWRIGHT_LOG_LEVEL: "warn", ...env, ...own },
    temporary: Boolean(env.DATABASE_URL || env.REDIS_URL),
    release: () => scratch.remove(),
  };
}

/** Loads the code while the ground is being prepared. */
export async function startMachine(
  preparing: Promise<Ground>,
  names: ServiceName[],
  load: OcrOptions["load"],
): Promise<Machine> {
  const [ground, { openPlatform }, modules] = await Promise.all([
    preparing,
    import("@formwright/stage/platform"),
    Promise.all(names.map((name) => services[name]())),
  ]);
  const cleanUp = new AsyncDisposableStack();
  cleanUp.defer(() => ground.release());
  try {
    const telemetry = await startTelemetry(ground.env, names.length === 1 ? `formwright-${names[0]}` : "formwright");
    cleanUp.defer(() => telemetry?.stop());
    const platform = await openPlatform(ground.env);
    cleanUp.defer(() => platform.close());
    if (ground.temporary) cleanUp.defer(() => platform.queues.erase());
    // A cluster's workers must all read alike, so there none falls back on another engine.
    const ocr: OcrOptions = { load, fallBack: load !== "before_start", onProgress: showDownload, onNotice: tell };
    const started = await Promise.allSettled(modules.map(({ start }) => start(platform, ocr)));
    const running = started.flatMap((outcome) => (outcome.status === "fulfilled" ? [outcome.value] : []));
    cleanUp.defer(async () => void (await Promise.all(running.map((service) => service.stop()))));
    for (const outcome of started) if (outcome.status === "rejected") throw outcome.reason;
    if (telemetry && ground.env.FORMWRIGHT_OPS_PORT) {
      const probes = await (await import("@formwright/stage/probes")).serveProbes(platform, telemetry);
      cleanUp.defer(() => probes.stop());
    }
    return { platform, stop: () => cleanUp.disposeAsync() };
  } catch (error) {
    await cleanUp.disposeAsync();
    throw error;
  }
}
