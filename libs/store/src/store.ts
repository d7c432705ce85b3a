import { PrismaPg } from "@prisma/adapter-pg";
import { digestOf } from "@formwright/runtime/ids";
import { Pool } from "pg";
import { connectionOf, type Database } from "./database.ts";
import { type Prisma, PrismaClient } from "./generated/client.ts";
import { channelOf, createListener, type Listener } from "./listener.ts";
import { EagerClient, inOneRoundTrip, SET_TENANT, statementName } from "./round-trips.ts";

export type Db = Prisma.TransactionClient;

/** One transaction that sees one tenant's rows. */
export interface Scope {
  db: Db;
  tenantId: string;
  /** Runs `action` once the transaction has committed, before its caller goes on. */
  afterCommit(action: () => Promise<void> | void): void;
  /** Wakes the listeners of the topics, in every process, when the transaction commits. */
  notify(...topics: string[]): Promise<void>;
}

export interface Store extends Listener {
  /** With `durable: false` the commit does not wait for the disk: for writes that can be made again. */
  tenant<T>(tenantId: string, work: (scope: Scope) => Promise<T>, options?: { durable: boolean }): Promise<T>;
  /** One statement that reads a tenant's rows, in one round trip and without Prisma's costs: for what is polled. */
  query<Row>(tenantId: string, sql: Prisma.Sql): Promise<Row[]>;
  /** A transaction across tenants: for sweeps, the operator, and finding out whose a key is. */
  system<T>(work: (db: Db) => Promise<T>): Promise<T>;
}

const EVERY_TENANT = "*";
const OPENING = `${SET_TENANT}, $1, true), set_config('role', $2, true), CASE WHEN NOT $3 THEN set_config('synchronous_commit', 'off', true) END`;
const TRANSACTION_LIMITS = { maxWait: 30_000, timeout: 120_000 };

function refuseWildcard(tenantId: string): void {
  if (tenantId === EVERY_TENANT) throw new Error("A tenant's id cannot be the wildcard.");
}

export async function openStore(database: Database, connections: number): Promise<Store> {
  const pool = new Pool({
    ...connectionOf(database),
    max: connections,
    idleTimeoutMillis: 300_000,
    Client: EagerClient,
    pipeline: true,
  });
  // An idle connection that Postgres closed is dropped by the pool; the next query opens another.
  pool.on("error", () => {});
  const adapter = new PrismaPg(pool, { schema: database.schema, statementNameGenerator: statementName });
  const prisma = new PrismaClient({ adapter });
  const listener = createListener(database);
  const { rows } = await pool.query<{ role: string }>(
    "SELECT CASE WHEN rolsuper OR rolbypassrls THEN 'formwright_tenant' ELSE 'none' END AS role FROM pg_roles WHERE rolname = current_user",
  );

  const transaction = <T>(tenant: string, durable: boolean, work: (db: Db) => Promise<T>): Promise<T> =>
    prisma.$transaction(async (db) => {
      await db.$executeRawUnsafe(OPENING, tenant, rows[0]!.role, durable);
      return work(db);
    }, TRANSACTION_LIMITS);

  return {
    async tenant(tenantId, work, { durable } = { durable: true }) {
      refuseWildcard(tenantId);
      const actions: (() => Promise<void> | void)[] = [];
      const result = await transaction(tenantId, durable, (db) =>
        work({
          db,
          tenantId,
          afterCommit: (action) => void actions.push(action),
          notify: async (...topics) =>
            void (await db.$executeRaw`SELECT pg_notify(${channelOf(database)}, unnest(${topics}::text[]))`),
        }),
      );
      await Promise.all(actions.map(async (action) => action()));
      return result;
    },
    async query(tenantId, { text, values }) {
      refuseWildcard(tenantId);
      return inOneRoundTrip(pool, { text: OPENING, values: [tenantId, rows[0]!.role, true] }, { text, values });
    },
    system: (work) => transaction(EVERY_TENANT, true, work),
    listen: (topic, wake) => listener.listen(topic, wake),
    async close() {
      await listener.close();
      await prisma.$disconnect();
      await pool.end();
    },
  };
}

/** Holds a lock on `name` within the tenant until the transaction ends. */
export async function lock(scope: Scope, name: string): Promise<void> {
  await scope.db.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${digestOf(scope.tenantId, name)}, 0))`;
}
