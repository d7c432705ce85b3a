// What Kubernetes and Prometheus ask of every service, on a port that no ingress leads to.
import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { countSetting } from "@formwright/runtime/settings";
import type { Telemetry } from "@formwright/runtime/telemetry";
import type { Platform, Service } from "./platform.ts";

const PATIENCE_MS = 2000;

/** The names of the things that a service needs and that do not answer. */
export async function absentees({ store, queues, blobs }: Platform): Promise<string[]> {
  const pings = { postgres: store.system((db) => db.$executeRaw`SELECT 1`), queue: queues.ping(), blobs: blobs.ping() };
  const answers = Object.entries(pings).map(([name, ping]) =>
    Promise.race([
      ping.then(
        () => [],
        () => [name],
      ),
      sleep(PATIENCE_MS, [name], { ref: false }),
    ]),
  );
  return (await Promise.all(answers)).flat();
}

/** Start it once the services take work. `/healthz` asks only for a live event loop, so an outage restarts nothing. */
export async function serveProbes(platform: Platform, telemetry: Telemetry): Promise<Service> {
  const server = createServer((request, response) => {
    if (request.url === "/metrics") telemetry.scrape(request, response);
    else if (request.url === "/healthz") response.end("ok\n");
    else if (request.url !== "/readyz") response.writeHead(404).end();
    else
      void absentees(platform).then((away) =>
        response.writeHead(away.length > 0 ? 503 : 200).end(`${away.join(" ") || "ok"}\n`),
      );
  });
  await once(
    server.listen(countSetting(platform.env, "FORMWRIGHT_OPS_PORT", 9464), platform.env.FORMWRIGHT_HOST || "127.0.0.1"),
    "listening",
  );
  return { stop: async () => server.close().closeAllConnections() };
}
