// A real `formwright serve`, in a process and a home of its own.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { type Client, createClient, dataOf, rawBody, type Schemas } from "../../libs/client/src/client.ts";

const BIN = fileURLToPath(new URL("../../bin/formwright.js", import.meta.url));

export interface Tenant {
  key: string;
  client: Client;
  upload(content: Uint8Array): Promise<string>;
  extract(form: string, content: Uint8Array): Promise<Schemas["Run"]>;
}

export interface Server extends AsyncDisposable {
  url: string;
  pid: number;
  databaseUrl: string;
  tenant(name: string, user?: string): Tenant;
}

let copies = 0;
/** A sample that no cache has seen: bytes after the end of a PDF or JPEG change nothing in it. */
export const freshCopy = (name: string): Buffer =>
  Buffer.concat([readFileSync(new URL(`../../samples/${name}`, import.meta.url)), Buffer.from(`\n%${++copies}\n`)]);

export const percentile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1]!;

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function startServer(settings: Record<string, string> = {}): Promise<Server> {
  const home = mkdtempSync(join(tmpdir(), "formwright-bench-"));
  const env = {
    ...process.env,
    DATABASE_URL: "",
    FORMWRIGHT_MODEL: "",
    FORMWRIGHT_LOG_LEVEL: "warn",
    FORMWRIGHT_SHUTDOWN_GRACE_MS: "500",
    ...settings,
  };
  const child = spawn(process.execPath, [BIN, "serve", "--port", "0", "--home", home], {
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const [line] = await Promise.race([
    once(createInterface(child.stdout), "line"),
    exited.then(() => Promise.reject(new Error("The server did not start."))),
  ]);
  const url = /http:[^,]+/.exec(line)![0];
  return {
    url,
    pid: child.pid!,
    databaseUrl: readFileSync(join(home, "postgres.url"), "utf8"),
    tenant(name, user = "clerk") {
      const options = ["--tenant", name, "--user", user, "--scopes", "intake,review,admin", "--home", home];
      const key = execFileSync(process.execPath, [BIN, "keys", "create", ...options], { env, encoding: "utf8" }).trim();
      const client = createClient({ url, key });
      const bodyOf = (content: Uint8Array): ReturnType<typeof rawBody> => rawBody(new Blob([Uint8Array.from(content)]));
      return {
        key,
        client,
        upload: async (content) => (await dataOf(client.POST("/v1/documents", bodyOf(content)))).id,
        extract: (form, content) =>
          dataOf(client.POST("/v1/extract", { params: { query: { form } }, ...bodyOf(content) })),
      };
    },
    async [Symbol.asyncDispose]() {
      child.kill();
      await exited;
      rmSync(home, { recursive: true, force: true });
    },
  };
}
