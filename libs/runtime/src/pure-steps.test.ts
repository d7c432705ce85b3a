import { expect, onTestFinished, test } from "vitest";
import { createPureSteps } from "./pure-steps.ts";

const MODULE = new URL("pure-steps.testkit.ts", import.meta.url).href;
function open(env = {}) {
  const steps = createPureSteps(env);
  onTestFinished(() => steps.close());
  return steps;
}

test("the stages of a process take turns in one child", async () => {
  const steps = open();
  const [one, other] = [steps.of(MODULE), steps.of(MODULE)];
  const pid = await one("pid", null, {});
  expect(pid).not.toBe(process.pid);
  expect(await other("pid", null, {})).toBe(pid);
});

test("a step that never ends is stopped at a deadline that grows with its pages", async () => {
  const run = open({ FORMWRIGHT_STEP_DEADLINE_MS: "100" }).of(MODULE);
  await expect(run("spin", null, { pages: 250 })).rejects.toMatchObject({
    code: "deadline_exceeded",
    message: expect.stringContaining("0.3 s"),
  });
});

test("a step gets its parent's answers, and fails if the parent does", async () => {
  const run = open().of(MODULE);
  const answer = async (name) => new Map([[name, name.length]]);
  expect(await run("lookUp", ["a", "bc"], { answer })).toEqual([new Map([["a", 1]]), new Map([["bc", 2]])]);
  await expect(run("lookUp", ["a"], { answer: () => Promise.reject(new Error("away")) })).rejects.toThrow("away");
});
