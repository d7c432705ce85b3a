import { readdir, readFile } from "node:fs/promises";
import { CodedError } from "@formwright/contracts/failure";
import { Client } from "pg";
import { connectionOf, type Database, unreachable } from "./database.ts";

const PRISMA = new URL("../../../prisma/", import.meta.url);
const sqlOf = (path: string): Promise<string> => readFile(new URL(path, PRISMA), "utf8");

export async function withClient<T>(database: Database, work: (client: Client) => Promise<T>): Promise<T> {
  const client = new Client(connectionOf(database)).on("error", () => {});
  await client.connect().catch(unreachable);
  try {
    return await work(client);
  } finally {
    await client.end();
  }
}

/** Applies what is new (or `only` those named) in one transaction, under a lock, so that replicas may start at once. */
export async function migrate(database: Database, only?: string[]): Promise<void> {
  const known = (await readdir(new URL("migrations", PRISMA))).toSorted();
  await withClient(database, async (client) => {
    await client.query("BEGIN; SELECT pg_advisory_xact_lock(hashtext('formwright migrations'))");
    const schema = await client.query("SELECT FROM pg_namespace WHERE nspname = $1", [database.schema]);
    if (!schema.rowCount) await client.query(`CREATE SCHEMA ${client.escapeIdentifier(database.schema)}`);
    await client.query(
      "CREATE TABLE IF NOT EXISTS migrations (name text PRIMARY KEY, applied_at timestamptz DEFAULT now())",
    );
    const applied = (await client.query<{ name: string }>("SELECT name FROM migrations")).rows.map((row) => row.name);
    const newer = [...applied, ...(only ?? [])].find((name) => !known.includes(name));
    if (newer)
      throw new CodedError(
        "database_too_new",
        `A later release has migrated this database (${newer}). Upgrade Formwright.`,
      );
    const pending = known.filter((name) => !applied.includes(name) && (only ?? known).includes(name));
    // Migrations of data must see every tenant's rows.
    await client.query("SELECT set_config('formwright.tenant', '*', true)");
    for (const name of pending) {
      await client.query(await sqlOf(`migrations/${name}/migration.sql`));
      await client.query("INSERT INTO migrations (name) VALUES ($1)", [name]);
    }
    if (pending.length > 0) await client.query(await sqlOf("policies.sql"));
    await client.query("COMMIT");
  });
}
