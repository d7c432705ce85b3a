import { once } from "node:events";
import { CodedError } from "@formwright/contracts/failure";
import { RetryLater } from "@formwright/runtime/retry";
import { afterAll, afterEach, beforeAll, expect, test, vi } from "vitest";
import { scratchGround, startMachine } from "../../../services/cli/src/machine.ts";
import { testEnv } from "../../../test/pipeline/machine.testkit.ts";
import { defineOperation } from "./operation.ts";
import { handle, runStage } from "./runner.ts";
import { sweepTasks } from "./sweep.ts";
import { announce, owe, perform, subscribe } from "./tasks.ts";

const tenantId = "ten_a";
const operation = defineOperation("verify", "trial");

let machine, platform, stage;
beforeAll(async () => {
  machine = await startMachine(
    scratchGround(testEnv({ FORMWRIGHT_SHUTDOWN_GRACE_MS: "1", FORMWRIGHT_LOG_LEVEL: "silent" })),
    [],
    "when_needed",
  );
  ({ platform } = machine);
});
afterEach(() => stage.stop());
afterAll(() => machine.stop());

const serve = (run, dropped) => (stage = runStage(platform, "verify", 2, [handle(operation, run, dropped)]));
const inTenant = (work) => platform.store.tenant(tenantId, work);
const oweOne = () => inTenant((scope) => owe(scope, platform.queues, { operation, input: {} }));
const untilNoneOwed = () => vi.waitFor(async () => expect(await inTenant(({ db }) => db.task.count())).toBe(0), 10_000);
const untilAborted = vi.fn((_, { signal }) => once(signal, "abort").then(() => signal.throwIfAborted()));
const sweepNow = async () => {
  await inTenant(({ db }) => db.task.updateMany({ data: { dueAt: new Date(0) } }));
  await sweepTasks(platform);
};

test("any text survives the way to a handler and back", async () => {
  serve(async (input) => input);
  const input = { z: "名\u0000\ud800", a: 1 };
  expect(Object.entries(await perform(platform, tenantId, operation, input))).toEqual(Object.entries(input));
});

test("a coded error is final, another is tried three times, and a wait is not counted", async () => {
  const run = vi.fn(async ({ kind }, { attempt }) => {
    if (kind === "wait" && attempt === 6) return "done";
    throw { coded: new CodedError("bad_file", "Bad."), bug: new Error("secret text"), wait: new RetryLater(1) }[kind];
  });
  serve(run);
  await expect(perform(platform, tenantId, operation, { kind: "coded" })).rejects.toMatchObject({ code: "bad_file" });
  expect(run).toHaveBeenCalledTimes(1);
  await expect(perform(platform, tenantId, operation, { kind: "bug" })).rejects.toMatchObject({
    code: "internal_error",
    message: expect.not.stringContaining("secret"),
  });
  expect(run).toHaveBeenCalledTimes(4);
  expect(await perform(platform, tenantId, operation, { kind: "wait" })).toBe("done");
});

test("a task whose job was lost is sent again", async () => {
  await oweOne();
  await platform.queues.erase();
  const run = vi.fn(async () => null);
  serve(run);
  await sweepNow();
  await untilNoneOwed();
  expect(run).toHaveBeenCalledTimes(1);
});

test("when a lease runs out the task goes to another worker, and the first one is stopped and dropped", async () => {
  const dropped = vi.fn(async () => {});
  const run = vi.fn((input, context) => (context.attempt === 1 ? untilAborted(input, context) : null));
  serve(run, dropped);
  await oweOne();
  await vi.waitFor(() => expect(run).toHaveBeenCalled(), 10_000);
  await vi.waitFor(() => sweepNow().then(() => expect(run).toHaveBeenCalledTimes(2)), 10_000);
  await untilNoneOwed();
  await vi.waitFor(() => expect(dropped).toHaveBeenCalledTimes(1), 10_000);
});

test("stopping hands unfinished work back", async () => {
  untilAborted.mockClear();
  serve(untilAborted);
  await oweOne();
  await vi.waitFor(() => expect(untilAborted).toHaveBeenCalled(), 10_000);
  await stage.stop();
  expect(await inTenant(({ db }) => db.task.findMany())).toMatchObject([{ attempt: 2, claimed: false, failures: 0 }]);
  serve(async () => null);
  await untilNoneOwed();
});

test("subscribers hear of a topic only if the announcing transaction commits", async () => {
  const run = vi.fn(async () => null);
  serve(run);
  await inTenant((scope) => subscribe(scope, "hook", operation, ["run.ended"]));
  const rolledBack = inTenant((scope) =>
    announce(scope, platform.queues, "run.ended", { id: 1 }).then(() => Promise.reject(new Error("no"))),
  );
  await expect(rolledBack).rejects.toThrow("no");
  await inTenant((scope) => announce(scope, platform.queues, "run.ended", { id: 2 }));
  await untilNoneOwed();
  expect(run.mock.calls.map(([input]) => input)).toEqual([{ topic: "run.ended", subscriber: "hook", data: { id: 2 } }]);
});
