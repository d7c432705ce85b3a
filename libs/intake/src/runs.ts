import { blankReport, type Report, type Result, type RunOptions, type RunStatus } from "@formwright/contracts/result";
import { publicDraft } from "@formwright/drafts/fold";
import { newId } from "@formwright/runtime/ids";
import { countSetting, type Environment } from "@formwright/runtime/settings";
import { currentTrace } from "@formwright/runtime/tracing";
import type { Platform } from "@formwright/stage/platform";
import type { Queues } from "@formwright/stage/queues";
import { nudge } from "@formwright/stage/tasks";
import type { Prisma } from "@formwright/store/generated/client";
import { fromJson, toJson } from "@formwright/store/json";
import type { Scope } from "@formwright/store/store";
import { draftsOfRun } from "./drafts.ts";
import { formVersions, type StoredForm } from "./forms.ts";

export const defaultRunOptions = (env: Environment): RunOptions => ({
  asOf: new Date().toISOString().slice(0, 10),
  pageCap: countSetting(env, "FORMWRIGHT_PAGE_CAP", 200),
  tokenBudget: countSetting(env, "FORMWRIGHT_RUN_TOKEN_BUDGET", 60_000),
});

/** Whose a run is, and how it is found again. The schema says what each is. */
export type Filing = Partial<
  Pick<
    Prisma.RunCreateManyInput,
    "owner" | "starter" | "reference" | "batchId" | "trial" | "fingerprint" | "search" | "trace"
  >
>;

export interface NewRun extends Filing {
  documentId: string;
  /** With none, the pages are only read. */
  formIds: string[];
  options?: Partial<RunOptions>;
}

/** The orchestrator calls up the rest of a long line by itself. */
const MOST_NUDGED = 32;

/** They start in the order given. Returns their ids. */
export async function createRuns(scope: Scope, { env, queues }: Platform, runs: NewRun[]): Promise<string[]> {
  const ids = runs.map(() => newId("run")).toSorted();
  const [defaults, report, trace] = [defaultRunOptions(env), toJson(blankReport()), currentTrace()];
  const data = runs.map(({ options = {}, ...run }, at) => {
    const { asOf = defaults.asOf, pageCap = defaults.pageCap, tokenBudget = defaults.tokenBudget } = options;
    return {
      ...run,
      id: ids[at]!,
      tenantId: scope.tenantId,
      options: { asOf, pageCap, tokenBudget },
      report,
      trace: run.trace ?? trace,
    };
  });
  await scope.db.run.createMany({ data });
  for (const id of ids.slice(0, MOST_NUDGED)) nudge(scope, queues, id);
  return ids;
}

export const createRun = async (scope: Scope, platform: Platform, run: NewRun): Promise<string> =>
  (await createRuns(scope, platform, [run]))[0]!;

/** Withdraws the runs' tasks, which makes their workers stop; the orchestrator then ends them. Gives how many had not ended. */
export async function cancelRuns(scope: Scope, queues: Queues, runIds: string[]): Promise<number> {
  const { db, tenantId } = scope;
  const runs = await db.$queryRaw<{ id: string }[]>`
    UPDATE runs SET cancel_requested = true WHERE id IN (
      SELECT id FROM runs WHERE id = ANY(${runIds}) AND tenant_id = ${tenantId} AND status IN ('queued', 'running') ORDER BY id FOR NO KEY UPDATE)
    RETURNING id`;
  await db.task.deleteMany({ where: { runId: { in: runs.map(({ id }) => id) }, tenantId } });
  // Jobs with a priority go after those with none, so that a cancelled batch holds up nobody's running work.
  for (const [at, { id }] of runs.entries())
    scope.afterCommit(() => queues.send({ queue: "orchestrator", tenantId, id, priority: at === 0 ? undefined : 1 }));
  return runs.length;
}

/** False if it had ended. */
export const cancelRun = async (scope: Scope, queues: Queues, runId: string): Promise<boolean> =>
  (await cancelRuns(scope, queues, [runId])) > 0;

/** Has an ended run read what it left, or a failed one try again. False if it has not ended. */
export async function continueRun(scope: Scope, queues: Queues, runId: string): Promise<boolean> {
  const { count } = await scope.db.run.updateMany({
    where: { id: runId, tenantId: scope.tenantId, status: { notIn: ["queued", "running"] } },
    data: { status: "queued", cancelRequested: false, endedAt: null },
  });
  if (count > 0) nudge(scope, queues, runId);
  return count > 0;
}

export interface RunRow {
  id: string;
  file: string;
  status: string;
  report: unknown;
}

/** A result but for its drafts. */
export const resultHead = ({ id, file, status, report }: RunRow, forms: StoredForm[]): Omit<Result, "drafts"> => ({
  id,
  file,
  form: forms.map(({ form }) => form.key).join(","),
  form_versions: Object.fromEntries(forms.map(({ form, version }) => [form.key, version])),
  status: status as RunStatus,
  ...fromJson<Report>(report),
});

export async function resultOf(scope: Scope, id: string): Promise<Result | null> {
  const run = await scope.db.run.findFirst({
    where: { id, tenantId: scope.tenantId },
    select: { status: true, report: true, formIds: true, document: { select: { name: true } } },
  });
  if (!run) return null;
  const head = resultHead({ ...run, id, file: run.document.name }, await formVersions(scope, run.formIds));
  return { ...head, drafts: (await draftsOfRun(scope, id)).map(publicDraft) };
}
