import { applyPolicy, follow, logMessage, postMessage, sendNext } from "@formwright/delivery/operations";
import type { Platform, Service } from "@formwright/stage/platform";
import { handle, runStage } from "@formwright/stage/runner";
import { repeat, together } from "@formwright/stage/sweep";
import { shareByAddress } from "./addresses.ts";
import { applyPolicies } from "./apply-policies.ts";
import { followUp } from "./follow.ts";
import { sendOldest } from "./send.ts";
import { sweepDue, sweepLines, sweepOld, sweepUnmarked } from "./sweep.ts";
import { logAnnouncement, post } from "./webhooks.ts";

const DUE_PAUSE_MS = 500;
const LINES_PAUSE_MS = 3000;
const OLD_PAUSE_MS = 3_600_000;

export async function start(platform: Platform): Promise<Service> {
  return together(
    runStage(platform, "deliver", shareByAddress(platform), [
      handle(sendNext, ({ target }, task) => sendOldest(platform, task, target).then(() => null)),
      handle(follow, (ticket, task) => followUp(platform, task, ticket).then(() => null)),
      handle(applyPolicy, ({ data }, task) =>
        applyPolicies(platform, task.tenantId, String(data.run_id)).then(() => null),
      ),
    ]),
    runStage(platform, "webhook", shareByAddress(platform), [
      handle(logMessage, (announcement, task) => logAnnouncement(platform, task, announcement).then(() => null)),
      handle(postMessage, (ticket, task) => post(platform, task, ticket).then(() => null)),
    ]),
    repeat(platform, DUE_PAUSE_MS, () => sweepDue(platform)),
    repeat(platform, DUE_PAUSE_MS, () => sweepUnmarked(platform)),
    repeat(platform, LINES_PAUSE_MS, () => sweepLines(platform)),
    repeat(platform, OLD_PAUSE_MS, () => sweepOld(platform)),
  );
}
