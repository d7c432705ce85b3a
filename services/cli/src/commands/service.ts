import { openPlatform } from "@formwright/stage/platform";
import { type ServiceName, services } from "../services.ts";
import { untilSignalled } from "../terminal.ts";

export async function runService(name: ServiceName): Promise<void> {
  const signalled = untilSignalled();
  const [platform, { start }] = await Promise.all([openPlatform(process.env), services[name]()]);
  const service = await start(platform);
  platform.log.info({ service: name }, "started");
  await signalled;
  await service.stop();
  await platform.close();
}
