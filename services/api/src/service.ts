import { CodedError } from "@formwright/contracts/failure";
import { countSetting, readSettings } from "@formwright/runtime/settings";
import type { Platform, Service } from "@formwright/stage/platform";
import { z } from "zod";
import { buildApp } from "./app.ts";

export interface ApiService extends Service {
  url: string;
}

const IDLE_CHECK_MS = 50;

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
  return {
    url,
    async stop() {
      // A kept-alive connection falls idle only when its last answer has gone, which may be after closing began.
      const tidying = setInterval(() => app.server.closeIdleConnections(), IDLE_CHECK_MS);
      const impatience = setTimeout(
        () => app.server.closeAllConnections(),
        countSetting(platform.env, "FORMWRIGHT_SHUTDOWN_GRACE_MS", 10_000),
      );
      await app.close();
      clearInterval(tidying);
      clearTimeout(impatience);
    },
  };
}
