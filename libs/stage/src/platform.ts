import type { Blobs } from "@formwright/blobs/blobs";
import { openBlobs } from "@formwright/blobs/open";
import { createLog, type Log } from "@formwright/runtime/log";
import { createPureSteps, type PureSteps } from "@formwright/runtime/pure-steps";
import { createSecrets, type Secrets } from "@formwright/runtime/secrets";
import { countSetting, type Environment, readSettings } from "@formwright/runtime/settings";
import { migrate } from "@formwright/store/migrate";
import { openStore, type Store } from "@formwright/store/store";
import { z } from "zod";
import { openQueues, type Queues } from "./queues.ts";

/** What every service stands on. */
export interface Platform {
  env: Environment;
  store: Store;
  blobs: Blobs;
  queues: Queues;
  secrets: Secrets;
  log: Log;
  pureSteps: PureSteps;
  close(): Promise<void>;
}

/** Each service's `service.ts` exports `start(platform): Promise<Service>`. */
export interface Service {
  /** Finishes the work in hand, or hands it back. */
  stop(): Promise<void>;
}

/** Connects to what the settings name, and brings the database up to date. */
export async function openPlatform(env: Environment): Promise<Platform> {
  const settings = readSettings(env, {
    DATABASE_URL: z.string("set it to a Postgres URL"),
    FORMWRIGHT_DATABASE_SCHEMA: z
      .string()
      .regex(/^[a-z_][a-z0-9_]{0,40}$/)
      .default("public"),
    REDIS_URL: z.string().optional(),
    FORMWRIGHT_SECRET_KEY: z.string("set it to at least 32 random characters").min(32),
    FORMWRIGHT_LOG_LEVEL: z.enum(["debug", "info", "warn", "error", "silent"]).default("info"),
  });
  const database = { url: settings.DATABASE_URL, schema: settings.FORMWRIGHT_DATABASE_SCHEMA };
  const log = createLog(settings.FORMWRIGHT_LOG_LEVEL);
  const pureSteps = createPureSteps(env);
  const [blobs, queues] = await Promise.all([
    openBlobs(env),
    openQueues(database, settings.REDIS_URL, log),
    migrate(database),
  ]);
  const store = await openStore(database, countSetting(env, "FORMWRIGHT_DATABASE_CONNECTIONS", 16));
  return {
    env,
    store,
    blobs,
    queues,
    log,
    pureSteps,
    secrets: createSecrets(settings.FORMWRIGHT_SECRET_KEY),
    async close() {
      pureSteps.close();
      await queues.close();
      await store.close();
    },
  };
}
