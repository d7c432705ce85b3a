// What can never succeed ends with a code, and is not tried for ever.
import { afterAll, beforeAll, expect, test } from "vitest";
import { s3Blobs } from "../../libs/blobs/src/s3.ts";
import { listen } from "../../libs/egress/src/loopback.testkit.ts";
import { builtinForm } from "../../libs/forms/src/builtin.ts";
import { untilEnded } from "../../libs/intake/src/event-log.ts";
import { continueRun, resultOf } from "../../libs/intake/src/runs.ts";
import { defineOperation } from "../../libs/stage/src/operation.ts";
import { handle, runStage } from "../../libs/stage/src/runner.ts";
import { perform } from "../../libs/stage/src/tasks.ts";
import { withClient } from "../../libs/store/src/migrate.ts";
import { openWorkbench } from "../../services/cli/src/workbench.ts";
import { tempFolder, testEnv } from "./machine.testkit.ts";

const file = tempFolder().write("receipt.txt", "Total: 5.00");
let bench;
beforeAll(async () => (bench = await openWorkbench(testEnv({ FORMWRIGHT_LOG_LEVEL: "silent" }))));
afterAll(() => bench.close());

test("a run whose commit always fails ends as failed, and can go on once the cause is gone", async () => {
  const { platform, tenantId } = bench;
  const { store, queues, env } = platform;
  const database = { url: env.DATABASE_URL, schema: env.FORMWRIGHT_DATABASE_SCHEMA };
  const alter = (how) => withClient(database, (client) => client.query(`ALTER TABLE drafts ${how}`));
  await alter("ADD CONSTRAINT never CHECK (false)");
  const events = [];
  const { id, status, error } = await bench.run({
    file,
    forms: [builtinForm("receipt")],
    onEvent: (event) => events.push(event),
  });
  expect([status, error]).toMatchObject(["failed", { code: "internal_error", stage: "orchestrator" }]);
  expect(events.at(-1)).toMatchObject({ type: "coverage", data: { status, error: { code: error.code } } });

  await alter("DROP CONSTRAINT never");
  await store.tenant(tenantId, (scope) => continueRun(scope, queues, id));
  await untilEnded(store, tenantId, id);
  expect(await store.tenant(tenantId, (scope) => resultOf(scope, id))).toMatchObject({
    status: "succeeded",
    error: null,
    drafts: [{ fields: { total: { value: "5.00" } } }],
  });
});

test("a task whose blob store denies it fails with the cause", async () => {
  await using store = await listen((request, response) =>
    response.writeHead(request.method === "HEAD" ? 200 : 403).end("<Error><Code>AccessDenied</Code></Error>"),
  );
  const blobs = await s3Blobs(
    { AWS_ENDPOINT_URL: store.url, AWS_ACCESS_KEY_ID: "a", AWS_SECRET_ACCESS_KEY: "b" },
    "files",
  );
  const operation = defineOperation("deliver", "trial");
  const stage = runStage(bench.platform, "deliver", 1, [handle(operation, ({ call }) => blobs[call]("a", "x"))]);
  await using _ = { [Symbol.asyncDispose]: () => stage.stop() };
  for (const call of ["get", "put"]) {
    await expect(perform(bench.platform, bench.tenantId, operation, { call })).rejects.toMatchObject({
      code: "blob_store_refused",
      message: expect.stringContaining("AccessDenied"),
    });
  }
});
