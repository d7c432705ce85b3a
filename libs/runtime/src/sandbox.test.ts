import { afterAll, expect, test, vi } from "vitest";
import { createSandbox } from "./sandbox.ts";

const sandbox = createSandbox({
  entry: new URL("sandbox-child.testkit.ts", import.meta.url),
  deadlineMs: 5000,
  memoryMb: 250,
});
const call = (method, options = {}) => sandbox.use(options, (send) => send(method, null));
afterAll(() => sandbox.close());

test("a coded error crosses over, and the child is used again", async () => {
  const pid = await call("pid");
  await expect(call("refuse")).rejects.toMatchObject({ code: "bad_file", message: "Bad." });
  expect(await call("pid")).toBe(pid);
});

test.for([
  ["crash", "worker_crashed"],
  ["hang", "deadline_exceeded"],
  ...(process.platform === "linux" ? [["swell", "memory_exceeded"]] : []),
])("a child that does %s fails its call with %s and is replaced", async ([method, code]) => {
  const pid = await call("pid");
  await expect(call(method)).rejects.toMatchObject({ code });
  expect(await call("pid")).not.toBe(pid);
});

test("aborting kills the child", async () => {
  const pid = await call("pid");
  await expect(call("hang", { signal: AbortSignal.timeout(50) })).rejects.toMatchObject({ name: "TimeoutError" });
  await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow("ESRCH"), 5000);
});
