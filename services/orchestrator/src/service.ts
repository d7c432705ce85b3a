import type { Platform, Service } from "@formwright/stage/platform";
import { repeat, sweepTasks, together } from "@formwright/stage/sweep";
import { sweepRuns } from "./admission.ts";
import { advance } from "./advance.ts";
import { watchBacklog } from "./backlog.ts";

const CONCURRENCY = 6;
const SWEEP_PAUSE_MS = 2000;

export async function start(platform: Platform): Promise<Service> {
  watchBacklog(platform.store);
  const consumer = platform.queues.consume("orchestrator", CONCURRENCY, ({ tenantId, id }) =>
    advance(platform, tenantId, id),
  );
  return together(
    { stop: () => consumer.close() },
    repeat(platform, SWEEP_PAUSE_MS, () => sweepTasks(platform)),
    repeat(platform, SWEEP_PAUSE_MS, () => sweepRuns(platform)),
  );
}
