// Ending a run that cannot be decided on. It leans on neither its state nor its drafts, which may be the cause.
import type { Failure } from "@formwright/contracts/failure";
import type { Report } from "@formwright/contracts/result";
import { appendEvents } from "@formwright/intake/event-log";
import { onRunEnded, UNFINISHED } from "@formwright/intake/run-ended";
import { count } from "@formwright/runtime/metrics";
import type { Platform } from "@formwright/stage/platform";
import { fromJson, toJson } from "@formwright/store/json";
import type { Scope } from "@formwright/store/store";
import { callNext } from "./admission.ts";

export async function abandon(scope: Scope, platform: Platform, id: string, error: Failure): Promise<void> {
  const { db, tenantId } = scope;
  const where = { id, tenantId, status: UNFINISHED };
  const run = await db.run.findFirst({ where, select: { report: true, drafts: { select: { id: true } } } });
  if (!run) return;
  const [status, report] = ["failed" as const, fromJson<Report>(run.report)];
  const coverage = { ...report.coverage, stop_reason: null };
  coverage.early_stopped = coverage.pages_scanned < (coverage.pages_total ?? 0);
  const data = { status, endedAt: new Date(), report: toJson({ ...report, coverage, error }) };
  if ((await db.run.updateMany({ where, data })).count === 0) return;
  await db.task.deleteMany({ where: { runId: id, tenantId } });
  await onRunEnded(scope, platform.queues, { id, status, drafts: run.drafts });
  await appendEvents(scope, id, [{ type: "coverage", data: { ...coverage, status, error } }]);
  await callNext(scope, platform);
  scope.afterCommit(() => count("formwright_runs_total", 1, { status }));
}
