import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test, vi } from "vitest";
import { bin, tempFolder, testEnv } from "../pipeline/machine.testkit.ts";
import { order, orderForm } from "./documents.testkit.ts";
import { clientOf } from "./server.testkit.ts";

const home = tempFolder().folder;
const env = testEnv({ DATABASE_URL: undefined, REDIS_URL: undefined, FORMWRIGHT_LOG_LEVEL: "info" });
const createKey = (...options) =>
  promisify(execFile)(process.execPath, [bin, "keys", "create", "--home", home, ...options], { env });

test("keys are made before and during serve, whose link signs the local user in, and whose log holds no text", async () => {
  const early = await createKey("--tenant", "acme", "--scopes", "intake,admin");
  expect(early.stdout).toMatch(/^fw_\w+\n$/);
  // What a backup and an upload leave when the power fails.
  const leftovers = ["backup-Ab12Cd", "blobs/arrivals/doc_1"].map((name) => join(home, name));
  for (const folder of leftovers) mkdirSync(folder, { recursive: true });

  const child = spawn(process.execPath, [bin, "serve", "--port", "0", "--home", home], { env });
  onTestFinished(() => void child.kill());
  let [output, log] = ["", ""];
  child.stdout.on("data", (text) => (output += text));
  child.stderr.on("data", (text) => (log += text));
  const [, url, token] = await vi.waitUntil(() => /(http:\S+)\/app\/sign-in#token=(\w+)\n/.exec(output), {
    timeout: 60_000,
  });
  expect(leftovers.filter((folder) => existsSync(folder))).toEqual([]);

  const [program, nobody] = [clientOf(url, early.stdout.trim()), clientOf(url, undefined)];
  await program.ok("PUT", "/v1/forms/order", orderForm);
  const run = await program.extract("order", order("Pangolin"), { name: "Pangolin.txt" });
  const clerk = clientOf(
    url,
    (await createKey("--tenant", "acme", "--scopes", "review", "--user", "ann")).stdout.trim(),
  );
  expect((await clerk.ok("GET", "/v1/drafts?q=Pangolin")).items).toMatchObject([{ id: run.drafts[0].id }]);

  const cookie = (await nobody.post("/v1/session", { token })).headers.get("set-cookie").split(";")[0];
  expect((await nobody.get("/v1/me", { cookie })).body).toMatchObject({
    tenant: "local",
    user: "local",
    self_review: true,
  });
  expect(await nobody.ok("GET", "/docs")).toContain("Formwright API");

  child.kill();
  expect(await once(child, "exit")).toEqual([0, null]);
  expect(log).toContain(run.id);
  for (const secret of ["Pangolin", token, program.key]) expect(log).not.toContain(secret);
});

test("serve ends, and says why, when its Postgres dies", async () => {
  const child = spawn(process.execPath, [bin, "serve", "--port", "0", "--home", home], { env });
  onTestFinished(() => void child.kill());
  let log = "";
  child.stderr.on("data", (text) => (log += text));
  await once(child.stdout, "data");
  process.kill(Number.parseInt(readFileSync(join(home, "postgres/data/postmaster.pid"), "utf8")), "SIGQUIT");
  expect(await once(child, "close")).toEqual([1, null]);
  expect(log).toContain("The embedded Postgres has stopped");
});

test("a wrong scope is named, and no key is printed", async () => {
  await expect(createKey("--tenant", "acme", "--scopes", "intake,root")).rejects.toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining("--scopes"),
  });
});
