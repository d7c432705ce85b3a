import { hash } from "node:crypto";
import type { Pool } from "pg";
import type { Prisma } from "./generated/client.ts";

/** Runs one statement, prepared once on each connection, after `settings`, in a read-only transaction. */
export async function quickQuery<Row>(pool: Pool, settings: Record<string, string>, { text, values }: Prisma.Sql): Promise<Row[]> {
  const client = await pool.connect();
  // A connection that dies in hand also fails the query, which is where it is reported.
  const ignore = (): void => {};
  client.on("error", ignore);
  let isClean = false;
  try {
    const set = Object.entries(settings).map(([name, value]) => `SET LOCAL ${name} = ${client.escapeLiteral(value)}`);
    await client.query(["BEGIN READ ONLY", ...set].join(";"));
    const { rows } = await client.query({ name: hash("sha1", text), text, values });
    await client.query("COMMIT");
    isClean = true;
    return rows;
  } finally {
    client.release(!isClean);
    if (isClean) client.off("error", ignore);
  }
}
