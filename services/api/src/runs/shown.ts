import { untilEnded } from "@formwright/intake/event-log";
import { noteView } from "../access/views.ts";
import type { Call } from "../http/route.ts";
import type { RunView } from "../schemas.ts";
import { runView } from "./views.ts";

/** The run as it is now, with the view noted if it shows any values. */
export async function showRun(call: Pick<Call, "platform" | "caller" | "read">, id: string): Promise<RunView> {
  const run = await runView(call.platform.store, call.caller, id);
  if (run.drafts.length > 0) await noteView(call, "run.viewed", id);
  return run;
}

/** Gives up after `seconds`, or when the client goes or the server stops. */
export async function waitForEnd(
  { platform, caller, signal, readmit }: Pick<Call, "platform" | "caller" | "signal" | "readmit">,
  id: string,
  seconds: number,
): Promise<void> {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), seconds * 1000);
  await untilEnded(platform.store, caller.tenantId, id, AbortSignal.any([signal(), patience.signal])).finally(() =>
    clearTimeout(timer),
  );
  await readmit();
}
