// A document takes over a hundred small statements, so their round trips and planning cost more than their work.
import { hash } from "node:crypto";
import { Client, type Pool, type QueryConfig } from "pg";

/** Every transaction's second statement starts with this. */
export const SET_TENANT = "SELECT set_config('formwright.tenant'";

/**
 * Sends the opening of a transaction together with its first real statement. Nothing is lost by not waiting:
 * if the opening fails, Postgres refuses what follows. Needs a connection in pipeline mode.
 */
export class EagerClient extends Client {}

EagerClient.prototype.query = function (this: Client, query: QueryConfig, ...rest: unknown[]): unknown {
  const send = (): Promise<unknown> => Reflect.apply(Client.prototype.query.bind(this), this, [query, ...rest]);
  if (query.text !== "BEGIN" && !query.text?.startsWith(SET_TENANT)) return send();
  const { stream } = this.connection;
  stream.cork();
  setImmediate(() => stream.uncork());
  send().catch(() => {});
  return Promise.resolve({ rowCount: 0 });
} as Client["query"];

/** Bounds what each connection keeps. Statements with long lists of values are seldom the same twice. */
const MOST_NAMES = 300;
const MOST_VALUES = 40;
const names = new Map<string, string>();

/** A name makes Postgres keep the statement's plan; an empty one does not. */
export function statementName({ sql, args }: { sql: string; args: unknown[] }): string {
  if (!names.has(sql) && names.size < MOST_NAMES && args.length > 0 && args.length <= MOST_VALUES)
    names.set(sql, `s${names.size}`);
  return names.get(sql) ?? "";
}

/** Sends a whole transaction of two prepared statements at once, and gives the rows of the second. */
export async function inOneRoundTrip<Row>(pool: Pool, opening: QueryConfig, statement: QueryConfig): Promise<Row[]> {
  const client = await pool.connect();
  // A connection that dies also fails its queries, which is where that is reported.
  const ignore = (): void => {};
  client.on("error", ignore);
  const prepared = [opening, statement].map((query) => ({ ...query, name: hash("sha1", query.text) }));
  try {
    const results = await Promise.all(
      [{ text: "BEGIN" }, ...prepared, { text: "COMMIT" }].map((query) => client.query(query)),
    );
    client.off("error", ignore).release();
    return results[2]!.rows;
  } catch (error) {
    client.release(true);
    throw error;
  }
}
