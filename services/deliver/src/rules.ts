// When to look again, when to send again, and when to ask a person.
import type { Failure } from "@formwright/contracts/failure";
import type { Changes, Delivery } from "@formwright/delivery/deliveries";
import { settledAt } from "@formwright/delivery/settle";
import type { Target } from "@formwright/delivery/targets";

/** The first, and one more. */
const MOST_SENDS = 2;
/** About an hour in all. */
const MOST_TRIES = 20;
const TRIES_BEFORE_ASKING = 4;
const BACK_OFF = { firstMs: 500, factor: 1.6, longestMs: 600_000 };

export const backOffMs = (tries: number): number =>
  Math.round(Math.min(BACK_OFF.firstMs * BACK_OFF.factor ** tries, BACK_OFF.longestMs));

/** Tries the step again later, for a while. A person hears of it sooner. */
export function tryAgain(
  { tries, needsPerson }: Delivery,
  step: "look" | "verify" | "attach" | "release",
  error: Failure | null,
  now: number,
): Changes {
  const next = tries + 1 < MOST_TRIES ? { step, dueAt: new Date(now + backOffMs(tries)) } : { step: null };
  return { ...next, error, tries: tries + 1, needsPerson: needsPerson || tries + 1 >= TRIES_BEFORE_ASKING };
}

/** For a delivery whose record was not in a list that was asked for at `lookedAt`. */
export function whenAbsent(delivery: Delivery, target: Target, lookedAt: number): Changes {
  const { idempotent, settle_ms } = target.definition;
  const again = tryAgain(delivery, "look", delivery.error, lookedAt);
  const mayResend = delivery.sends < MOST_SENDS && (idempotent || settle_ms !== undefined);
  const settled = idempotent && mayResend ? 0 : settledAt(delivery, target);
  if (lookedAt < settled)
    return {
      ...again,
      step: "look",
      needsPerson: false,
      dueAt: new Date(Math.min(lookedAt + backOffMs(delivery.tries), settled)),
    };
  return mayResend ? { step: "queued", tries: 0, needsPerson: false } : { ...again, needsPerson: true };
}

/** With no way to look, only a target that takes a key once can be sent it again. */
export const whenBlind = ({ sends }: Delivery, { definition }: Target): Changes =>
  definition.idempotent && sends < MOST_SENDS ? { step: "queued", tries: 0 } : { step: null, needsPerson: true };
