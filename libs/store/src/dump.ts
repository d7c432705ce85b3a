// Tables as text, which any later Postgres can load. Both ways need a superuser, whom no policy or trigger binds.
import { createReadStream, createWriteStream } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { from as copyFrom, to as copyTo } from "pg-copy-streams";
import type { Database } from "./database.ts";
import { migrate, withClient } from "./migrate.ts";

interface Contents {
  migrations: string[];
  tables: string[];
  sequences: { name: string; value: string }[];
}

const CONTENTS = "contents.json";

/** Writes one consistent moment of every table into `folder`. */
export function dumpTables(admin: Database, folder: string): Promise<void> {
  return withClient(admin, async (client) => {
    await client.query("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
    const names = async (query: string): Promise<string[]> =>
      (await client.query<{ name: string }>(query)).rows.map(({ name }) => name);
    const contents: Contents = {
      migrations: await names("SELECT name FROM migrations"),
      tables: await names(
        "SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema() AND tablename <> 'migrations'",
      ),
      sequences: (
        await client.query(
          "SELECT sequencename AS name, last_value AS value FROM pg_sequences WHERE schemaname = current_schema() AND last_value > 0",
        )
      ).rows,
    };
    for (const table of contents.tables) {
      await pipeline(
        client.query(copyTo(`COPY ${client.escapeIdentifier(table)} TO STDOUT`)),
        createWriteStream(join(folder, table)),
      );
    }
    await writeFile(join(folder, CONTENTS), JSON.stringify(contents));
  });
}

/** Builds the tables as they were when dumped, fills them, and only then brings them up to date. */
export async function loadTables(owner: Database, admin: Database, folder: string): Promise<void> {
  const contents: Contents = JSON.parse(await readFile(join(folder, CONTENTS), "utf8"));
  await migrate(owner, contents.migrations);
  await withClient(admin, async (client) => {
    await client.query("BEGIN; SET LOCAL session_replication_role = replica");
    for (const table of contents.tables) {
      await pipeline(
        createReadStream(join(folder, table)),
        client.query(copyFrom(`COPY ${client.escapeIdentifier(table)} FROM STDIN`)),
      );
    }
    for (const { name, value } of contents.sequences)
      await client.query("SELECT setval(quote_ident($1), $2)", [name, value]);
    await client.query("COMMIT");
  });
  await migrate(owner);
}
