import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { clientOf } from "../api/server.testkit.ts";
import { tempFolder, testEnv } from "../pipeline/machine.testkit.ts";
import { hostileFiles, mutate, mutationSources } from "./hostile-files.testkit.ts";
import { documents, ended, newKey, serve, submit } from "./load.testkit.ts";
import { freePort } from "./servers.testkit.ts";

const home = join(tempFolder().folder, "home");
const MUTATIONS = 8;
const CAPS = { FORMWRIGHT_RENDER_DEADLINE_MS: "30000", FORMWRIGHT_OCR_DEADLINE_MS: "30000" };
const SERVER_MEMORY_MB = 1024;

test("bombs, entity tricks and mutated files each end in a result or a coded error, while another tenant's runs go on", async () => {
  const [env, port] = [testEnv({ ...CAPS, DATABASE_URL: undefined, REDIS_URL: undefined }), await freePort()];
  const server = await serve(home, port, env);
  onTestFinished(() => server.stop("SIGTERM"));
  const [hostile, neighbour] = ["hostile", "neighbour"].map((tenant) =>
    clientOf(`http://127.0.0.1:${port}`, newKey(tenant, env, "--home", home)),
  );

  const files = [];
  for (const { make } of hostileFiles) files.push(await make());
  for (const make of Object.values(mutationSources)) {
    const original = await make();
    for (let seed = 0; seed < MUTATIONS; seed++) files.push(mutate(original, seed));
  }
  const [runs, others] = await Promise.all([submit(hostile, files), submit(neighbour, documents(12))]);
  for (const id of others) expect((await ended(neighbour, id)).status).toBe("succeeded");

  const codes = [];
  for (const id of runs) codes.push((await ended(hostile, id)).error?.code ?? null);
  expect(hostileFiles.map(({ name }, at) => [name, codes[at]])).toEqual(
    hostileFiles.map(({ name, code }) => [name, code]),
  );
  expect(codes).not.toContain("internal_error");
  expect(Number(execFileSync("ps", ["-o", "rss=", "-p", server.pid], { encoding: "utf8" })) / 1024).toBeLessThan(
    SERVER_MEMORY_MB,
  );
});
