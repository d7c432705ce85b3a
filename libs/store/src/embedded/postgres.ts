// A Postgres of the product's own, which never outlives it.
import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { CodedError } from "@formwright/contracts/failure";
import getPort from "get-port";
import { findPrograms, type Program, type Programs, spareFolder } from "./programs.ts";
import { startWatchdog, type Watchdog } from "./watchdog.ts";

export interface EmbeddedPostgres {
  /** Connects as a plain role, which row-level security binds. */
  url: string;
  stop(): Promise<void>;
}

const flags = (settings: Record<string, string | number>): string[] =>
  Object.entries(settings).flatMap(([name, value]) => ["-c", `${name}=${value}`]);

// The password is 256 random bits, so stretching it would only slow each connection down.
const PASSWORD_SETTINGS = { scram_iterations: 16 };
const DISPOSABLE_SETTINGS = {
  fsync: "off",
  full_page_writes: "off",
  wal_level: "minimal",
  max_wal_senders: 0,
  wal_init_zero: "off",
};

/** Resolves when the program prints `ready`, or else when it exits cleanly. */
function untilDone(program: Program, watchdog: Watchdog, ready?: RegExp): Promise<void> {
  watchdog.guard(program.pid ?? null);
  return new Promise((resolve, reject) => {
    let printed = "";
    program.stderr.setEncoding("utf8").on("data", (chunk: string) => {
      printed = (printed + chunk).slice(-2000);
      if (ready?.test(printed)) resolve();
    });
    program.on("error", reject).on("close", (code) => {
      watchdog.guard(null);
      if (code === 0 && !ready) return resolve();
      const busy = /lock file .* already exists|still in use|already in use/.test(printed);
      reject(
        new CodedError(
          busy ? "postgres_busy" : "postgres_failed",
          `The embedded Postgres did not start: ${printed.trim()}`,
        ),
      );
    });
  });
}

/** Builds the cluster beside its place and then moves it there, so that a crash or a rival leaves no half of one. */
async function createCluster(
  programs: Programs,
  watchdog: Watchdog,
  cluster: string,
  draft: string,
  disposable: boolean,
): Promise<void> {
  await mkdir(draft, { mode: 0o700 });
  await writeFile(join(draft, "password"), randomBytes(32).toString("hex"), { mode: 0o600 });
  await Promise.all([draft, join(draft, "password")].map((path) => programs.handOver(path)));
  const initdb = programs.start("initdb", draft, (path) => [
    `--pgdata=${path}/data`,
    `--pwfile=${path}/password`,
    "--username=postgres",
    "--auth=scram-sha-256",
    "--encoding=UTF8",
    "--locale-provider=builtin",
    "--builtin-locale=C.UTF-8",
    ...(disposable ? ["--no-sync"] : []),
    ...flags(PASSWORD_SETTINGS),
  ]);
  await untilDone(initdb, watchdog);
  await rename(draft, cluster).catch((error: unknown) => {
    if (!existsSync(cluster)) throw error;
  });
}

async function ensurePlainRole(adminUrl: string, password: string): Promise<void> {
  const { Client } = await import("pg");
  const client = new Client(adminUrl);
  await client.connect();
  try {
    if ((await client.query("SELECT FROM pg_roles WHERE rolname = 'formwright'")).rowCount) return;
    await client.query(
      `CREATE ROLE formwright LOGIN PASSWORD ${client.escapeLiteral(password)}; ALTER DATABASE postgres OWNER TO formwright`,
    );
  } finally {
    await client.end();
  }
}

/** Only the lines that say why: others may quote a statement. */
const CAUSES = /(?:PANIC|FATAL): .*|.* was terminated by signal .*/g;

function watch(server: Program, onDeath: (cause: string) => void): void {
  let causes: string[] = [];
  server.stderr.on("data", (chunk: string) => (causes = [...causes, ...(chunk.match(CAUSES) ?? [])].slice(-3)));
  server.on("exit", (code, signal) => onDeath([`It ended with ${signal ?? `code ${code}`}.`, ...causes].join(" ")));
}

interface Options {
  /** The home is removed when the product ends. */
  disposable: boolean;
  port?: number;
  /** Called if Postgres ends before it is stopped, as on a full disk. */
  onDeath?: (cause: string) => void;
}

/** Starts the cluster in `home`, making it first if need be. Throws `postgres_busy` while another process runs it. */
export async function startPostgres(
  home: string,
  { disposable, port: fixedPort, onDeath }: Options,
): Promise<EmbeddedPostgres> {
  const unique = randomBytes(8).toString("hex");
  const cluster = join(home, "postgres");
  const draft = `${cluster}-${unique}`;
  const spare = join(spareFolder(), `formwright-postgres-${unique}`);
  const watchdog = startWatchdog({
    signal: disposable ? "QUIT" : "INT",
    lock: join(cluster, "data/postmaster.pid"),
    remove: [spare, draft, ...(disposable ? [home] : [])],
  });
  try {
    const programs = await findPrograms(spare);
    if (!existsSync(cluster)) await createCluster(programs, watchdog, cluster, draft, disposable);
    await rm(draft, { recursive: true, force: true });
    const port = fixedPort ?? (await getPort({ host: "127.0.0.1" }));
    const password = await readFile(join(cluster, "password"), "utf8");
    const settings = {
      port,
      listen_addresses: "127.0.0.1",
      unix_socket_directories: "",
      jit: "off",
      ...(disposable && DISPOSABLE_SETTINGS),
    };
    const server = programs.start("postgres", cluster, (path) => ["-D", `${path}/data`, ...flags(settings)]);
    await untilDone(server, watchdog, /ready to accept connections/);
    const urlOf = (role: string): string => `postgres://${role}:${password}@127.0.0.1:${port}/postgres`;
    await ensurePlainRole(urlOf("postgres"), password);
    let isStopping = false;
    watch(server, (cause) => isStopping || onDeath?.(cause));
    return {
      url: urlOf("formwright"),
      stop() {
        isStopping = true;
        return watchdog.finish();
      },
    };
  } catch (error) {
    await watchdog.finish();
    throw error;
  }
}

/** The same embedded server as its superuser. */
export const asSuperuser = (url: string): string => url.replace("//formwright:", "//postgres:");
