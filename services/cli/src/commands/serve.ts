import { homeFolder, homeGround } from "../home.ts";
import { startMachine } from "../machine.ts";
import { serviceNames } from "../services.ts";
import { untilSignalled } from "../terminal.ts";

export async function serve(options: { port: string; home?: string }): Promise<void> {
  const signalled = untilSignalled();
  const env = { ...process.env, FORMWRIGHT_PORT: options.port };
  const machine = await startMachine(homeGround(env, homeFolder(options.home), "owner"), serviceNames, "in_background");
  await signalled;
  await machine.stop();
}
