import { blankReport, type Report, type Result, type RunOptions, type RunStatus } from "@formwright/contracts/result";
import { publicDraft } from "@formwright/drafts/fold";
import { newId } from "@formwright/runtime/ids";
import { countSetting, type Environment } from "@formwright/runtime/settings";
import { currentTrace } from "@formwright/runtime/tracing";
import type { Platform } from "@formwright/stage/platform";
import type { Queues } from "@formwright/stage/queues";
import { nudge } from "@formwright/stage/tasks";
import { fromJson, toJson } from "@formwright/store/json";
import type { Scope } from "@formwright/store/store";
import { draftsOfRun } from "./drafts.ts";
import { lockRun } from "./event-log.ts";
import { formVersions } from "./forms.ts";

export const defaultRunOptions = (env: Environment): RunOptions => ({
  asOf: new Date().toISOString().slice(0, 10),
  pageCap: countSetting(env, "FORMWRIGHT_PAGE_CAP", 200),
  tokenBudget: countSetting(env, "FORMWRIGHT_RUN_TOKEN_BUDGET", 60_000),
});

export interface NewRun {
  documentId: string;
  /** With none, the pages are only read. */
  formIds: string[];
  options?: Partial<RunOptions>;
}

export async function createRun(scope: Scope, { env, queues }: Platform, run: NewRun): Promise<string> {
  const id = newId("run");
  const options = toJson({ ...defaultRunOptions(env), ...run.options });
  await scope.db.run.create({
    data: {
      id,
      tenantId: scope.tenantId,
      documentId: run.documentId,
      formIds: run.formIds,
      options,
      report: toJson(blankReport()),
      trace: currentTrace(),
    },
    select: { id: true },
  });
  nudge(scope, queues, id);
  return id;
}

/** Withdraws the run's tasks, which makes their workers stop; the orchestrator then ends it. False if it had ended. */
export async function cancelRun(scope: Scope, queues: Queues, runId: string): Promise<boolean> {
  const { db, tenantId } = scope;
  await lockRun(scope, runId);
  const { count } = await db.run.updateMany({
    where: { id: runId, tenantId, status: { in: ["queued", "running"] } },
    data: { cancelRequested: true },
  });
  if (count === 0) return false;
  await db.task.deleteMany({ where: { runId, tenantId } });
  nudge(scope, queues, runId);
  return true;
}

/** Has an ended run read what it left, or a failed one try again. False if it has not ended. */
export async function continueRun(scope: Scope, queues: Queues, runId: string): Promise<boolean> {
  const { count } = await scope.db.run.updateMany({
    where: { id: runId, tenantId: scope.tenantId, status: { notIn: ["queued", "running"] } },
    data: { status: "queued", cancelRequested: false, endedAt: null },
  });
  if (count > 0) nudge(scope, queues, runId);
  return count > 0;
}

export async function resultOf(scope: Scope, runId: string): Promise<Result | null> {
  const run = await scope.db.run.findFirst({
    where: { id: runId, tenantId: scope.tenantId },
    select: { status: true, report: true, formIds: true, document: { select: { name: true } } },
  });
  if (!run) return null;
  const forms = await formVersions(scope, run.formIds);
  return {
    id: runId,
    file: run.document.name,
    form: forms.map(({ form }) => form.key).join(","),
    form_versions: Object.fromEntries(forms.map(({ form, version }) => [form.key, version])),
    status: run.status as RunStatus,
    ...fromJson<Report>(run.report),
    drafts: (await draftsOfRun(scope, runId)).map(publicDraft),
  };
}
