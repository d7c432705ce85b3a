// What a send's outcome means for the target's other deliveries.
import { DELIVERER } from "@formwright/delivery/deliveries";
import type { Sent } from "@formwright/delivery/kinds/kind";
import { changeTarget, pause, resume, TIMEOUTS_TO_PAUSE, unanswered } from "@formwright/delivery/targets";
import { backOffMs } from "./rules.ts";
import type { Also, Session } from "./session.ts";

/** About five minutes of being turned away. */
const REFUSALS_TO_PAUSE = 12;

/** The send got an answer, or its record was found after all, which ends a row of time-outs. */
export const answered =
  ({ platform, delivery }: Session): Also =>
  async (scope, target) => {
    if (delivery.sendNumber > target.lastAnswered)
      await changeTarget(scope, target, { lastAnswered: delivery.sendNumber });
    const isOver = target.pauseReason === "timeouts" && (await unanswered(scope, target)).timedOut < TIMEOUTS_TO_PAUSE;
    if (isOver) await resume(scope, platform.queues, target, DELIVERER);
    return { timedOut: false };
  };

export const timedOut =
  ({ platform, delivery }: Session): Also =>
  async (scope, target) => {
    const isThird =
      delivery.sendNumber > target.lastAnswered && (await unanswered(scope, target)).timedOut + 1 >= TIMEOUTS_TO_PAUSE;
    if (isThird) await pause(scope, platform.queues, target, "timeouts", DELIVERER);
    return { timedOut: true };
  };

/** The target is away or busy, so the whole line waits. */
export const turnedAway =
  (
    { platform, delivery: { tries } }: Session,
    { failure, delayMs = backOffMs(tries) }: Extract<Sent, { outcome: "later" }>,
  ): Also =>
  async (scope, target) => {
    await changeTarget(scope, target, {
      restUntil: new Date(Math.max(Date.now() + delayMs, target.restUntil?.getTime() ?? 0)),
    });
    // Trying a wrong password again could lock the account.
    if (tries + 1 < REFUSALS_TO_PAUSE && failure.code !== "login_failed") return { tries: tries + 1 };
    await pause(scope, platform.queues, target, "unavailable", DELIVERER);
    return { tries: 0 };
  };
