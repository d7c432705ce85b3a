import { startMachine } from "../machine.ts";
import type { ServiceName } from "../services.ts";
import { untilSignalled } from "../terminal.ts";

const startOnSettings = (names: ServiceName[]): ReturnType<typeof startMachine> =>
  startMachine(Promise.resolve({ env: process.env, temporary: false, release: async () => {} }), names, "before_start");

export async function runService(name: ServiceName): Promise<void> {
  const signalled = untilSignalled();
  const machine = await startOnSettings([name]);
  machine.platform.log.info({ service: name }, "started");
  await signalled;
  await machine.stop();
}

/** Every start brings the database up to date; this does nothing else. */
export async function migrate(): Promise<void> {
  await (await startOnSettings([])).stop();
}
