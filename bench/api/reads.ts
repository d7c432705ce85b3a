// Reads at a fixed rate while event streams are open. A read's time counts from when it was due, not when it was sent.
import { once } from "node:events";
import { Agent, createServer, get, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { dataOf } from "../../libs/client/src/client.ts";
import { freshCopy, percentile, type Server, startServer, type Tenant } from "./server.ts";

const STREAMS = 500;
const READS_PER_SECOND = 1000;
const [WARM_UP_SECONDS, SECONDS] = [3, 10];
const [TENANTS, RUNS_PER_TENANT] = [5, 20];
const CONNECTIONS = 100;

interface Target {
  path: string;
  key: string;
}

const open = (server: Server, { path, key }: Target, agent?: Agent): Promise<IncomingMessage> =>
  new Promise((resolve, reject) =>
    get(server.url + path, { agent, headers: { authorization: `Bearer ${key}` } }, resolve).on("error", reject),
  );

async function finishedRuns(tenant: Tenant): Promise<Target[]> {
  await dataOf(tenant.client.PATCH("/v1/settings", { body: { model: { mode: "none" } } }));
  const runs = await Promise.all(
    Array.from({ length: RUNS_PER_TENANT }, () => tenant.extract("invoice", freshCopy("invoice.pdf"))),
  );
  return runs
    .flatMap(({ id, drafts }) => [`/v1/runs/${id}`, `/v1/drafts/${drafts[0]!.id}`])
    .map((path) => ({ path, key: tenant.key }));
}

/** Each follows a run of its own, which stays unfinished because the model never answers. */
async function openStreams(server: Server, tenant: Tenant): Promise<IncomingMessage[]> {
  const document_id = await tenant.upload(Buffer.from("A letter with no labels in it."));
  const streams: IncomingMessage[] = [];
  while (streams.length < STREAMS) {
    const { id } = await dataOf(tenant.client.POST("/v1/runs", { body: { document_id, form: "invoice" } }));
    streams.push((await open(server, { path: `/v1/runs/${id}/events`, key: tenant.key })).resume());
  }
  return streams;
}

async function readFor(seconds: number, server: Server, targets: Target[], agent: Agent): Promise<number[]> {
  async function read(target: Target, due: number): Promise<number> {
    const response = await open(server, target, agent);
    if (response.statusCode !== 200) throw new Error(`A read was answered with ${response.statusCode}.`);
    await once(response.resume(), "end");
    return performance.now() - due;
  }
  const [start, reads] = [performance.now(), [] as Promise<number>[]];
  while (reads.length < seconds * READS_PER_SECOND) {
    const due = start + (1000 * reads.length) / READS_PER_SECOND;
    if (due > performance.now()) await sleep(1);
    else reads.push(read(targets[Math.floor(Math.random() * targets.length)]!, due));
  }
  return Promise.all(reads);
}

export async function measureReads(): Promise<void> {
  const silentModel = createServer().listen(0, "127.0.0.1").unref();
  await once(silentModel, "listening");
  const model = {
    FORMWRIGHT_MODEL: "silent",
    OPENAI_API_KEY: "none",
    OPENAI_BASE_URL: `http://127.0.0.1:${(silentModel.address() as AddressInfo).port}`,
  };
  await using server = await startServer(model);
  const targets: Target[] = [];
  for (let at = 0; at < TENANTS; at++) targets.push(...(await finishedRuns(server.tenant(`reader-${at}`))));
  const streams = await openStreams(server, server.tenant("follower"));
  const agent = new Agent({ keepAlive: true, maxSockets: CONNECTIONS });
  await readFor(WARM_UP_SECONDS, server, targets, agent);
  const times = await readFor(SECONDS, server, targets, agent);
  const [p50, p99] = [0.5, 0.99].map((share) => percentile(times, share).toFixed(1));
  console.log(
    `${READS_PER_SECOND} reads a second for ${SECONDS} s, with ${streams.filter((stream) => !stream.closed).length} streams open: p50 ${p50} ms, p99 ${p99} ms.`,
  );
  agent.destroy();
}
