// The tasks of the deliver service.
import { defineOperation } from "@formwright/stage/operation";
import type { Announcement } from "@formwright/stage/tasks";

/** Sends the target's oldest waiting delivery, if the target has room. */
export const sendNext = defineOperation<{ target: string }>("deliver", "sendNext");
/** Takes a delivery's next step, unless it has changed hands since. */
export const follow = defineOperation<{ id: string; revision: number }>("deliver", "follow");
/** Tries the form's policy on each draft of a run. */
export const applyPolicy = defineOperation<Announcement>("deliver", "applyPolicy");

/** Makes a webhook's message of an announcement. */
export const logMessage = defineOperation<Announcement>("webhook", "logMessage");
/** `retry` counts from 0, for the first attempt. Null is an attempt outside the schedule. */
export const postMessage = defineOperation<{ id: string; retry: number | null }>("webhook", "postMessage");
