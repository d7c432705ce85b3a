// The folder in which one machine keeps its data: the embedded Postgres, the blobs and the secret key.
import { randomBytes } from "node:crypto";
import { link, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { CodedError } from "@formwright/contracts/failure";
import type { Environment } from "@formwright/runtime/settings";
import { type EmbeddedPostgres, startPostgres } from "@formwright/store/embedded/postgres";
import { withClient } from "@formwright/store/migrate";
import type { Ground } from "./machine.ts";
import { dieWithPostgres } from "./terminal.ts";

/** An owner runs the home's Postgres. A guest uses the owner's if there is one, and else runs it briefly. */
export type Role = "owner" | "guest";

const PATIENCE_MS = 10_000;
const RETRY_MS = 150;

export const homeFolder = (given: string | undefined): string => resolve(given ?? join(homedir(), ".formwright"));

/** Linking fails if the file exists, so two first starts agree on one key and neither reads half of it. */
async function secretKeyOf(home: string): Promise<string> {
  const [path, key] = [join(home, "secret.key"), randomBytes(32).toString("hex")];
  const draft = `${path}.${process.pid}`;
  await writeFile(draft, key, { mode: 0o600, flush: true });
  await link(draft, path).catch(() => {});
  await rm(draft);
  return (await readFile(path, "utf8")).trim();
}

async function ownersPostgres(addressFile: string): Promise<EmbeddedPostgres | null> {
  try {
    const url = await readFile(addressFile, "utf8");
    await withClient({ url, schema: "public" }, async () => {});
    return { url, stop: async () => {} };
  } catch {
    return null;
  }
}

async function postgresOf(home: string, role: Role): Promise<EmbeddedPostgres> {
  const addressFile = join(home, "postgres.url");
  // A guest, or the Postgres of a server that was just killed, is gone within moments.
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(RETRY_MS)) {
    const shared = await ownersPostgres(addressFile);
    if (shared && role === "guest") return shared;
    if (shared) continue;
    try {
      const postgres = await startPostgres(home, { disposable: false, onDeath: dieWithPostgres });
      await (role === "owner"
        ? writeFile(addressFile, postgres.url, { mode: 0o600 })
        : rm(addressFile, { force: true }));
      return postgres;
    } catch (error) {
      if (!(error instanceof CodedError && error.code === "postgres_busy")) throw error;
    }
  }
  throw new CodedError("home_in_use", `Another Formwright is using ${home}. Stop it, or choose another --home.`);
}

/** Whatever `env` already names is used in place of the home's own. */
export async function homeGround(env: Environment, home: string, role: Role): Promise<Ground> {
  await mkdir(home, { recursive: true, mode: 0o700 });
  const postgres = env.DATABASE_URL ? undefined : await postgresOf(home, role);
  const own = {
    DATABASE_URL: postgres?.url ?? env.DATABASE_URL,
    FORMWRIGHT_SECRET_KEY: env.FORMWRIGHT_SECRET_KEY || (await secretKeyOf(home)),
    FORMWRIGHT_BLOB_FOLDER: env.FORMWRIGHT_BLOB_FOLDER || (env.FORMWRIGHT_S3_BUCKET ? undefined : join(home, "blobs")),
  };
  return { env: { ...env, ...own }, temporary: false, release: async () => postgres?.stop() };
}
