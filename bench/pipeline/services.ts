// Each service as a process of its own: its CPU time for a scanned page, and its memory. Set REDIS_URL to use Redis.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { Readable } from "node:stream";
import { createClient, dataOf, rawBody } from "../../libs/client/src/client.ts";
import { withClient } from "../../libs/store/src/migrate.ts";
import { scratchGround } from "../../services/cli/src/machine.ts";
import { serviceNames } from "../../services/cli/src/services.ts";
import { sum } from "../../services/ocr/src/raster.ts";
import { freshCopy } from "../api/server.ts";
import { pathOf } from "./command.ts";
import { treeOf } from "./processes.ts";

const PORT = "18080";
const [WARM_UP, DOCUMENTS, PAGES_EACH] = [10, 40, 2];

export async function measureServices(): Promise<void> {
  await using cleanUp = new AsyncDisposableStack();
  const ground = cleanUp.adopt(await scratchGround(process.env), (used) => used.release());
  const env = {
    ...ground.env,
    FORMWRIGHT_PORT: PORT,
    FORMWRIGHT_LOG_LEVEL: "info",
    FORMWRIGHT_OCR_WORKERS: "1",
    FORMWRIGHT_RENDER_WORKERS: "1",
  };
  const bin = pathOf("bin/formwright.js");
  const pids = new Map<string, number>();
  for (const name of serviceNames) {
    const child = spawn(process.execPath, [bin, "service", name], { env, stdio: ["ignore", "ignore", "pipe"] });
    cleanUp.defer(async () => void (child.kill() && (await once(child, "exit"))));
    await once(child.stderr.resume(), "data");
    pids.set(name, child.pid!);
  }
  pids.set("postgres", treeOf(process.pid).find(({ command }) => command.includes("bin/postgres"))!.pid);
  const key = execFileSync(process.execPath, [bin, "keys", "create", "--tenant", "bench", "--scopes", "intake"], {
    env,
    encoding: "utf8",
  }).trim();
  const client = createClient({ url: `http://127.0.0.1:${PORT}`, key });
  const extract = (): Promise<unknown> =>
    dataOf(
      client.POST("/v1/extract", {
        params: { query: { form: "project-application" } },
        ...rawBody(new Blob([Uint8Array.from(freshCopy("project-application.pdf"))])),
      }),
    );
  const send = (count: number): Promise<void> =>
    Readable.from(Array<number>(count).fill(0)).forEach(async () => void (await extract()), { concurrency: 4 });
  const cpuOf = (pid: number): number => sum(treeOf(pid).map(({ cpuMs }) => cpuMs));
  const database = { url: ground.env.DATABASE_URL!, schema: ground.env.FORMWRIGHT_DATABASE_SCHEMA! };
  const storedBytes = (): Promise<number> =>
    withClient(database, async (db) =>
      Number(
        (
          await db.query(
            "SELECT sum(pg_total_relation_size(name)) FROM unnest('{documents,runs,events,drafts}'::regclass[]) AS name",
          )
        ).rows[0].sum,
      ),
    );

  await send(WARM_UP);
  const [before, bytesBefore] = [new Map([...pids].map(([name, pid]) => [name, cpuOf(pid)])), await storedBytes()];
  await send(DOCUMENTS);
  const pages = DOCUMENTS * PAGES_EACH;
  const rows = [...pids].map(([name, pid]) => [
    name,
    {
      "CPU ms a page": Math.round((cpuOf(pid) - before.get(name)!) / pages),
      ...(name !== "postgres" && { "peak MB": Math.round(sum(treeOf(pid).map(({ peakMb }) => peakMb))) }),
    },
  ]);
  console.table(Object.fromEntries(rows));
  console.log(`Postgres grew by ${(((await storedBytes()) - bytesBefore) / pages / 1024).toFixed(0)} KB a page.`);
}
