import { randomBytes } from "node:crypto";
import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Database } from "./database.ts";
import { startPostgres } from "./embedded/postgres.ts";
import { startWatchdog } from "./embedded/watchdog.ts";

/** A database and a folder that last as long as one command. */
export interface Scratch {
  database: Database;
  folder: string;
  remove(): Promise<void>;
}

/** In the Postgres at `url` it is a schema of its own; with none, an embedded Postgres. */
export async function createScratch(url: string | undefined, onDeath?: (cause: string) => void): Promise<Scratch> {
  const folder = await mkdtemp(join(tmpdir(), "formwright-"));
  // The name also keeps its queues apart from others' on a shared Redis.
  const schema = `scratch_${randomBytes(8).toString("hex")}`;
  if (!url) {
    const postgres = await startPostgres(folder, { disposable: true, onDeath });
    return { database: { url: postgres.url, schema }, folder, remove: () => postgres.stop() };
  }
  const watchdog = startWatchdog({ signal: "QUIT", lock: "", remove: [folder] });
  const database = { url, schema };
  return {
    database,
    folder,
    async remove() {
      await watchdog.finish();
      const { withClient } = await import("./migrate.ts");
      await withClient(database, (client) => client.query(`DROP SCHEMA IF EXISTS ${database.schema} CASCADE`));
    },
  };
}
