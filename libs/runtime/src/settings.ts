import { availableParallelism } from "node:os";
import { CodedError } from "@formwright/contracts/failure";
import { defaultLimits, type Limits } from "@formwright/contracts/limits";
import { z } from "zod";

export type Environment = Readonly<Record<string, string | undefined>>;

/** Reads the settings that `shape` names. One that is set to nothing counts as not set. */
export function readSettings<Shape extends z.ZodRawShape>(env: Environment, shape: Shape): z.infer<z.ZodObject<Shape>> {
  const parsed = z
    .object(shape)
    .safeParse(Object.fromEntries(Object.keys(shape).map((name) => [name, env[name] || undefined])));
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map((issue) => `${issue.path.join(".")}: ${issue.message}`);
  throw new CodedError("invalid_setting", `A setting is wrong. ${faults.join("; ")}`);
}

/** A setting that is a whole number above zero. */
export function countSetting(env: Environment, name: string, fallback: number): number {
  return readSettings(env, { [name]: z.coerce.number().int().positive().optional() })[name] ?? fallback;
}

/** A number of processes, one per core unless set. */
export const workersSetting = (env: Environment, name: string): number =>
  countSetting(env, name, availableParallelism());

export const readLimits = (env: Environment): Limits => ({
  fileBytes: countSetting(env, "FORMWRIGHT_MAX_FILE_BYTES", defaultLimits.fileBytes),
  pages: countSetting(env, "FORMWRIGHT_MAX_PAGES", defaultLimits.pages),
  pixels: countSetting(env, "FORMWRIGHT_MAX_PIXELS", defaultLimits.pixels),
  unzippedBytes: countSetting(env, "FORMWRIGHT_MAX_UNZIPPED_BYTES", defaultLimits.unzippedBytes),
});

/** How long work in hand may go on after SIGTERM, before it is handed back. */
export const shutdownGraceMs = (env: Environment): number => countSetting(env, "FORMWRIGHT_SHUTDOWN_GRACE_MS", 10_000);
