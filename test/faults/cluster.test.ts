import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { pipelineNames } from "../../services/cli/src/services.ts";
import { clientOf } from "../api/server.testkit.ts";
import { bin, testEnv } from "../pipeline/machine.testkit.ts";
import { documents, newKey, outcomesOf, submit } from "./load.testkit.ts";
import { freePort, launch, startServers, untilOk } from "./servers.testkit.ts";

const servers = await startServers();
const port = await freePort();
const url = `http://127.0.0.1:${port}`;
const env = testEnv({
  ...servers.secrets,
  FORMWRIGHT_S3_BUCKET: "documents",
  FORMWRIGHT_PORT: port,
  FORMWRIGHT_LOG_LEVEL: "info",
  FORMWRIGHT_DATABASE_CONNECTIONS: "6",
});

const start = (name) => launch(process.execPath, [bin, "service", name], env);
const services = new Map([...pipelineNames, "api"].map((name) => [name, start(name)]));
const untilAllStarted = () => Promise.all([...services.values()].map((service) => service.printed(/"started"/)));
afterAll(async () => {
  await Promise.all([...services.values()].map((service) => service.stop()));
  await servers.stop();
});

async function restart(name, signal) {
  await services.get(name).stop(signal);
  services.set(name, start(name));
}

/** Every service is up before the outage, and must ride it out without being restarted. */
async function outage(server) {
  await untilAllStarted();
  await server.stop();
  await sleep(2000);
  await server.start();
}

const emptyRedis = () => execFileSync("redis-cli", ["-h", "127.0.0.1", "-p", servers.redisPort, "flushall"]);
const victims = fc
  .sample(fc.shuffledSubarray(pipelineNames, { minLength: pipelineNames.length }), { seed: 8, numRuns: 2 })
  .flat();
const kill = (name) => () => restart(name, "SIGKILL");
const faults = [
  ...victims.slice(0, 4).map(kill),
  emptyRedis,
  () => outage(servers.postgres),
  ...victims.slice(4, 8).map(kill),
  () => outage(servers.s3),
  () => restart("ocr", "SIGTERM"),
  emptyRedis,
  ...victims.slice(8).map(kill),
  kill("api"),
  () => outage(servers.redis),
];

test("200 documents end as if undisturbed while services are killed, Redis is emptied and every server restarts", async () => {
  await untilAllStarted();
  const files = documents(200);
  const [calm, shaken] = ["calm", "shaken"].map((tenant) => clientOf(url, newKey(tenant, env)));
  const expected = await outcomesOf(calm, await submit(calm, files));
  expect(new Set(expected.map(({ status }) => status))).toEqual(new Set(["succeeded"]));

  // Each fault meets the last share of documents in flight, and the next one on its way in.
  const share = Math.ceil(files.length / (faults.length + 1));
  const shareAt = (at) => submit(shaken, files.slice(at * share, (at + 1) * share));
  const accepted = await shareAt(0);
  for (const [at, fault] of faults.entries()) accepted.push(...(await Promise.all([shareAt(at + 1), fault()]))[0]);
  await untilOk(`${url}/readyz`);

  expect(await outcomesOf(shaken, accepted)).toEqual(expected);
  expect([...services].filter(([, service]) => !service.isAlive())).toEqual([]);
  for (const service of services.values()) expect(service.output).not.toMatch(/平台|投资/);
});
