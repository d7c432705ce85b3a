import { readFileSync } from "node:fs";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { listen } from "../../libs/egress/src/loopback.testkit.ts";
import { clientOf, OPERATOR_TOKEN } from "../api/server.testkit.ts";
import { root, tempFolder, testEnv } from "../pipeline/machine.testkit.ts";
import { scriptedModel } from "../pipeline/scripted-model.testkit.ts";
import { documents, ended, formwright, newKey, outcomesOf, serve, submit } from "./load.testkit.ts";
import { eventually, freePort } from "./servers.testkit.ts";

const { folder, write } = tempFolder();
const plain = testEnv({ DATABASE_URL: undefined, REDIS_URL: undefined, FORMWRIGHT_OPERATOR_TOKEN: OPERATOR_TOKEN });
const scan = readFileSync(join(root, "samples/project-application.pdf"));

async function machineIn(name, settings = {}) {
  const [home, port] = [join(folder, name), await freePort()];
  const url = `http://127.0.0.1:${port}`;
  let server = await serve(home, port, { ...plain, ...settings });
  onTestFinished(() => server.stop("SIGTERM"));
  return {
    home,
    url,
    as: (tenant) => clientOf(url, newKey(tenant, plain, "--home", home)),
    stop: () => server.stop("SIGTERM"),
    async killAndRestart() {
      await server.stop("SIGKILL");
      server = await serve(home, port, plain);
    },
  };
}

test("after kill -9 and a restart every accepted run ends as if undisturbed", async () => {
  const machine = await machineIn("killed");
  const files = documents(60);
  const [calm, shaken] = [machine.as("calm"), machine.as("shaken")];
  const expected = await outcomesOf(calm, await submit(calm, files));
  const accepted = [];
  const sending = submit(shaken, files, accepted);
  for (const count of [15, 45]) {
    await eventually(() => expect(accepted.length).toBeGreaterThan(count));
    await machine.killAndRestart();
  }
  expect(await outcomesOf(shaken, await sending)).toEqual(expected);
});

test("a backup of a running server restores to the same keys, runs, files and pages", async () => {
  const first = await machineIn("first");
  const client = first.as("acme");
  const run = await client.extract("project-application", scan);
  const archive = join(folder, "backup.tgz");
  formwright(["backup", archive, "--home", first.home], plain);
  expect(() => formwright(["restore", archive, "--home", first.home], plain)).toThrow("home_not_empty");
  const damaged = write("damaged.tgz", readFileSync(archive).subarray(0, 20_000));
  expect(() => formwright(["restore", damaged, "--home", join(folder, "second")], plain)).toThrow("invalid_backup");
  const before = await Promise.all([outcomesOf(client, [run.id]), client.ok("GET", `/v1/runs/${run.id}`)]);
  await first.stop();

  formwright(["restore", archive, "--home", join(folder, "second")], plain);
  const restored = clientOf((await machineIn("second")).url, client.key);
  expect(await Promise.all([outcomesOf(restored, [run.id]), restored.ok("GET", `/v1/runs/${run.id}`)])).toEqual(before);
  expect((await restored.get(`/v1/documents/${run.document_id}/original`)).bytes.equals(scan)).toBe(true);
  expect((await restored.extract("project-application", scan)).usage.ocr_pages).toBe(0);
});

test("a document that kills its worker fails alone with a code, and the operator can retry it", async () => {
  const machine = await machineIn("poisoned", { FORMWRIGHT_OCR_MEMORY_MB: "150" });
  const [client, operator] = [machine.as("acme"), clientOf(machine.url, OPERATOR_TOKEN)];
  const [poisoned, other] = await submit(client, [scan, documents(1)[0]]);
  expect((await ended(client, other)).status).toBe("succeeded");
  expect(await ended(client, poisoned)).toMatchObject({
    status: "failed",
    error: { code: "memory_exceeded", stage: "ocr" },
  });
  expect((await operator.ok("GET", "/v1/operator/failed-runs")).items).toMatchObject([{ id: poisoned }]);

  await machine.killAndRestart();
  await operator.ok("POST", `/v1/operator/failed-runs/${String(poisoned)}/retry`);
  expect(await ended(client, poisoned)).toMatchObject({ status: "succeeded", error: null });
});

test("one trace runs from the upload to the model call, and the metrics that alerts use exist", async () => {
  const spans = [];
  await using collector = await listen((request, response) => {
    void json(request).then(({ resourceSpans }) => {
      spans.push(...resourceSpans.flatMap(({ scopeSpans }) => scopeSpans.flatMap((scope) => scope.spans)));
      response.end("{}");
    });
  });
  const [model, opsPort] = [await scriptedModel(), await freePort()];
  onTestFinished(() => model.close());
  const machine = await machineIn("watched", {
    ...model.env,
    OTEL_EXPORTER_OTLP_ENDPOINT: collector.url,
    OTEL_EXPORTER_OTLP_PROTOCOL: "http/json",
    FORMWRIGHT_OPS_PORT: opsPort,
  });
  const client = machine.as("acme");
  const [id] = await submit(client, documents(1));
  await ended(client, id);

  const metrics = await (await fetch(`http://127.0.0.1:${opsPort}/metrics`)).text();
  const used = ["alerts.yaml", "dashboard.json"].flatMap((name) =>
    readFileSync(join(root, "deploy/monitoring", name), "utf8").match(/formwright_\w+/g),
  );
  expect([...new Set(used)].filter((name) => !new RegExp(`^${name}[{ ]`, "m").test(metrics))).toEqual([]);

  await machine.stop();
  const { traceId } = spans.find(({ name }) => name === "chat");
  const names = spans.filter((span) => span.traceId === traceId).map(({ name }) => name);
  expect(names).toEqual(
    expect.arrayContaining([
      expect.stringContaining("/v1/documents"),
      "decide",
      "render",
      "layOut",
      "match",
      "verify",
      "ask",
      "chat",
    ]),
  );
  expect(JSON.stringify(spans)).not.toMatch(/平台|operator-key/);
});
