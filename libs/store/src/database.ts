import { CodedError, messageOf } from "@formwright/contracts/failure";
import type { PoolConfig } from "pg";

/** Where the tables are. */
export interface Database {
  url: string;
  schema: string;
}

const CONNECT_TIMEOUT_MS = 10_000;

export const connectionOf = (database: Database, settings: string[] = []): PoolConfig => ({
  connectionString: database.url,
  options: [`search_path=${database.schema}`, "timezone=UTC", ...settings].map((setting) => `-c ${setting}`).join(" "),
  keepAlive: true,
  connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
});

export function unreachable(cause: unknown): never {
  throw new CodedError("database_unreachable", `Postgres cannot be reached at DATABASE_URL: ${messageOf(cause)}`, {
    cause,
  });
}
