// One archive holds a home's tables, blobs and secret key.
import { existsSync } from "node:fs";
import { link, mkdir, readdir, rename, rm } from "node:fs/promises";
import { dirname, join, relative, resolve } from "node:path";
import { CodedError } from "@formwright/contracts/failure";
import type { Database } from "@formwright/store/database";
import { dumpTables, loadTables } from "@formwright/store/dump";
import { asSuperuser } from "@formwright/store/embedded/postgres";
import { startWatchdog } from "@formwright/store/embedded/watchdog";
import { create, extract } from "tar";
import { homeFolder, homeGround } from "../home.ts";
import { makeStaging, removeDeadBackups } from "../leftovers.ts";
import { tell } from "../terminal.ts";

const ELSEWHERE = ["DATABASE_URL", "FORMWRIGHT_S3_BUCKET", "FORMWRIGHT_BLOB_FOLDER"];

async function withHomeDatabase(
  home: string,
  work: (owner: Database, admin: Database) => Promise<void>,
): Promise<void> {
  const setting = ELSEWHERE.find((name) => process.env[name]);
  if (setting)
    throw new CodedError(
      "not_a_home",
      `${setting} is set, so the data is not all in the home. Use that store's own backup.`,
    );
  const ground = await homeGround(process.env, home, "guest");
  const owner = { url: ground.env.DATABASE_URL!, schema: ground.env.FORMWRIGHT_DATABASE_SCHEMA || "public" };
  await work(owner, { ...owner, url: asSuperuser(owner.url) }).finally(() => ground.release());
}

/** Blobs are replaced and never changed, so hard links hold them still at no cost while the server goes on. */
async function linkBlobs(home: string, staging: string): Promise<void> {
  await mkdir(join(home, "blobs"), { recursive: true, mode: 0o700 });
  for (const entry of await readdir(join(home, "blobs"), { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const source = join(entry.parentPath, entry.name);
    const target = join(staging, relative(home, source));
    await mkdir(dirname(target), { recursive: true, mode: 0o700 });
    await link(source, target).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== "ENOENT") throw error;
    });
  }
}

export async function backup(file: string, options: { home?: string }): Promise<void> {
  const home = homeFolder(options.home);
  if (!existsSync(join(home, "postgres"))) throw new CodedError("not_a_home", `${home} holds no Formwright data.`);
  await removeDeadBackups(home);
  const [staging, partial] = [await makeStaging(home), `${resolve(file)}.partial`];
  const watchdog = startWatchdog({ signal: "QUIT", lock: "", remove: [staging, partial] });
  await using _ = { [Symbol.asyncDispose]: () => watchdog.finish() };
  await mkdir(join(staging, "tables"));
  // Tables first: a blob is stored before any row names it.
  await withHomeDatabase(home, (_owner, admin) => dumpTables(admin, join(staging, "tables")));
  await linkBlobs(home, staging);
  if (existsSync(join(home, "secret.key"))) await link(join(home, "secret.key"), join(staging, "secret.key"));
  await create({ file: partial, cwd: staging, gzip: { level: 1 }, mode: 0o600, strict: true }, await readdir(staging));
  await rename(partial, file);
  tell(`Wrote ${file}. It holds every document and the secret key: keep it as safe as the home.`);
}

export async function restore(file: string, options: { home?: string }): Promise<void> {
  const home = homeFolder(options.home);
  await mkdir(home, { recursive: true, mode: 0o700 });
  if ((await readdir(home)).length > 0)
    throw new CodedError("home_not_empty", `${home} is not empty. Restore into a new folder.`);
  const tables = join(home, "tables");
  try {
    await extract({ file, cwd: home, strict: true, preserveOwner: false }).catch((cause: NodeJS.ErrnoException) => {
      throw cause.syscall ? cause : new CodedError("invalid_backup", `${file} is damaged, or is not a backup.`);
    });
    if (!existsSync(tables)) throw new CodedError("invalid_backup", `${file} is not a Formwright backup.`);
    await withHomeDatabase(home, (owner, admin) => loadTables(owner, admin, tables));
  } catch (error) {
    // Half a home must not pass for a whole one.
    for (const name of await readdir(home)) await rm(join(home, name), { recursive: true, force: true });
    throw error;
  }
  await rm(tables, { recursive: true });
  tell(`Restored ${file} into ${home}.`);
}
