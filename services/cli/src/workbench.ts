// A machine for the length of one command, with one tenant.
import type { Environment } from "@formwright/runtime/settings";
import type { Bench } from "./bench.ts";
import { scratchGround, startMachine } from "./machine.ts";
import { pipelineNames } from "./services.ts";
import { showStatus, untilSignalled } from "./terminal.ts";

export async function openWorkbench(env: Environment): Promise<Bench & { close(): Promise<void> }> {
  // What is in hand at the end is of no more use.
  const ground = scratchGround({ ...env, FORMWRIGHT_SHUTDOWN_GRACE_MS: "1" });
  const [machine, { benchOn }] = await Promise.all([
    startMachine(ground, pipelineNames, "when_needed"),
    import("./bench.ts"),
  ]);
  return { ...(await benchOn(machine.platform)), close: () => machine.stop() };
}

/** `prepare` runs while the machine starts. Everything is removed afterwards, also after Ctrl-C. */
export async function withWorkbench<T>(
  prepare: () => Promise<T>,
  work: (bench: Bench, prepared: T) => Promise<void>,
): Promise<void> {
  const signalled = untilSignalled().then((code) => void (process.exitCode = code));
  const [opened, prepared] = await Promise.allSettled([openWorkbench(process.env), prepare()]);
  try {
    if (prepared.status === "rejected") throw prepared.reason;
    if (opened.status === "rejected") throw opened.reason;
    await Promise.race([work(opened.value, prepared.value), signalled]);
  } finally {
    showStatus("");
    if (opened.status === "fulfilled") await opened.value.close();
  }
}
