import { CodedError } from "@formwright/contracts/failure";
import { countSetting, readSettings } from "@formwright/runtime/settings";
import type { Platform, Service } from "@formwright/stage/platform";
import { repeat } from "@formwright/stage/sweep";
import { z } from "zod";
import { buildApp } from "./app.ts";
import { keepHouse } from "./housekeeping.ts";

export interface ApiService extends Service {
  url: string;
}

const IDLE_CHECK_MS = 50;
const HOUSEKEEPING_PAUSE_MS = 60_000;

export async function start(platform: Platform): Promise<ApiService> {
  const { FORMWRIGHT_HOST: host, FORMWRIGHT_PORT: port } = readSettings(platform.env, {
    FORMWRIGHT_HOST: z.string().default("127.0.0.1"),
    FORMWRIGHT_PORT: z.coerce.number().int().min(0).max(65_535).default(8080),
  });
  const app = await buildApp(platform);
  const url = await app.listen({ host, port }).catch(async (cause: NodeJS.ErrnoException) => {
    await app.close();
    throw cause.code === "EADDRINUSE"
      ? new CodedError("port_in_use", `Port ${port} is in use. Choose another.`)
      : cause;
  });
  const housekeeping = repeat(platform, HOUSEKEEPING_PAUSE_MS, () => keepHouse(platform, new Date()));
  return {
    url,
    async stop() {
      // A kept-alive connection falls idle only when its last answer has gone, which may be after closing began.
      const tidying = setInterval(() => app.server.closeIdleConnections(), IDLE_CHECK_MS);
      const impatience = setTimeout(
        () => app.server.closeAllConnections(),
        countSetting(platform.env, "FORMWRIGHT_SHUTDOWN_GRACE_MS", 10_000),
      );
      await Promise.all([app.close(), housekeeping.stop()]);
      clearInterval(tidying);
      clearTimeout(impatience);
    },
  };
}
