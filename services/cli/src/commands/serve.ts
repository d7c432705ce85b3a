import { homeFolder, homeGround } from "../home.ts";
import { startMachine } from "../machine.ts";
import { serviceNames, services } from "../services.ts";
import { untilSignalled } from "../terminal.ts";

export async function serve(options: { port: string; home?: string }): Promise<void> {
  const signalled = untilSignalled();
  const home = homeFolder(options.home);
  const ground = homeGround({ ...process.env, FORMWRIGHT_PORT: options.port }, home, "owner");
  const [machine, { start }, { localLink }, { apiSettings }, { removeArrivals, removeDeadBackups }] = await Promise.all(
    [
      startMachine(
        ground,
        serviceNames.filter((name) => name !== "api"),
        "in_background",
      ),
      services.api(),
      import("@formwright/api/access/local"),
      import("@formwright/api/settings"),
      import("../leftovers.ts"),
    ],
  );
  await using cleanUp = new AsyncDisposableStack();
  cleanUp.defer(() => machine.stop());
  await removeDeadBackups(home);
  if (!process.env.DATABASE_URL) await removeArrivals(home);
  // The API comes up last and goes down first, so that all it accepts has workers behind it.
  const api = cleanUp.adopt(await start(machine.platform), (started) => started.stop());
  const origin = apiSettings(machine.platform.env).publicUrl ?? api.url;
  console.log(`Formwright is serving on ${api.url}, with its data in ${home}.\n`);
  console.log(`  Sign in:        ${await localLink(machine.platform.store, origin)}`);
  console.log(`  API reference:  ${origin}/docs\n`);
  await signalled;
}
