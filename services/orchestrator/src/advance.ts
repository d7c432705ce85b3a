// The edge around `decide`: one transaction takes a run's news and stores all that follows from it.
import { setTimeout as sleep } from "node:timers/promises";
import { fillStateSchema } from "@formwright/contracts/draft";
import { hasEnded, type RunOptions, type RunStatus } from "@formwright/contracts/result";
import { draftsOfRun, storeDrafts } from "@formwright/intake/drafts";
import { appendEvents } from "@formwright/intake/event-log";
import { formVersions } from "@formwright/intake/forms";
import { onRunEnded } from "@formwright/intake/run-ended";
import { count } from "@formwright/runtime/metrics";
import { inSpan } from "@formwright/runtime/tracing";
import type { Outcome } from "@formwright/stage/operation";
import { type RunFile, steps } from "@formwright/stage/pipeline";
import type { Platform } from "@formwright/stage/platform";
import { owe, type Work } from "@formwright/stage/tasks";
import type { Scope } from "@formwright/store/store";
import { addUsage } from "@formwright/store/usage";
import { abandon } from "./abandon.ts";
import { callNext, mayStart } from "./admission.ts";
import { decide, type Done, needsDrafts, type News } from "./decide.ts";
import { initialState, reportOf, type RunState } from "./state.ts";
import type { Turn } from "./turn.ts";

interface RunRow extends RunFile {
  status: RunStatus;
  cancelRequested: boolean;
  options: RunOptions;
  state: RunState | null;
  trace: string | null;
  /** Its place among its tenant's running runs, from 2, or 1 if it is alone. As a priority it interleaves tenants. */
  place: number;
}

async function lockedRun({ db, tenantId }: Scope, runId: string): Promise<RunRow | undefined> {
  const [run] = await db.$queryRaw<RunRow[]>`
    SELECT r.id AS "runId", r.status, r.cancel_requested AS "cancelRequested", r.options, r.state, r.trace,
      r.form_ids AS "formIds", d.content, d.password_sealed AS "passwordSealed",
      (SELECT 1 + least(count(*), 1) + count(*) FILTER (WHERE id < r.id)
        FROM runs WHERE status = 'running' AND tenant_id = r.tenant_id AND id <> r.id)::int AS place
    FROM runs r JOIN documents d ON d.id = r.document_id
    WHERE r.id = ${runId} AND r.tenant_id = ${tenantId} FOR NO KEY UPDATE OF r`;
  return run;
}

async function takeNews(scope: Scope, platform: Platform, run: RunRow): Promise<News[]> {
  if (run.cancelRequested) return [{ step: "cancel" }];
  if (run.status === "queued") return (await mayStart(scope, platform, run.runId)) ? [{ step: "start" }] : [];
  const tasks = await scope.db.$queryRaw<{ step: string; input: unknown; outcome: Outcome<unknown> }[]>`
    DELETE FROM tasks WHERE run_id = ${run.runId} AND tenant_id = ${scope.tenantId} AND outcome IS NOT NULL
    RETURNING operation AS step, input, outcome`;
  return tasks.map(({ step, input, outcome }) =>
    "failure" in outcome
      ? { step: "fail", failure: outcome.failure }
      : ({ step, input, output: outcome.output } as Done),
  );
}

async function oweJobs(scope: Scope, platform: Platform, run: RunRow, turn: Turn): Promise<void> {
  if (turn.jobs.length === 0) return;
  const { runId, content, passwordSealed, formIds, place } = run;
  const work = turn.jobs.map(({ step, input }, at): Work => ({
    operation: steps[step],
    input: { runId, content, passwordSealed, formIds, ...input },
    runId,
    // A long document's pages queue behind each other, not ahead of other tenants'.
    priority: place + at,
  }));
  await owe(scope, platform.queues, ...work);
}

async function commit(scope: Scope, platform: Platform, run: RunRow, news: News[]): Promise<void> {
  const { db, tenantId } = scope;
  const { runId, options } = run;
  const state = run.state ?? initialState(options);
  const forms = await formVersions(scope, run.formIds);
  const before = state.round > 0 && needsDrafts(news) ? await draftsOfRun(scope, runId) : [];
  const turn = decide(
    { id: runId, forms: forms.map(({ form }) => form), options, status: run.status, state, drafts: before },
    news,
  );
  const ended = hasEnded(turn.status);

  await db.$executeRaw`
    UPDATE runs SET status = ${turn.status}, state = ${JSON.stringify(turn.state)}::json,
      report = ${JSON.stringify(reportOf(turn.state, ended))}::json, ended_at = CASE WHEN ${ended} THEN now() END
    WHERE id = ${runId} AND tenant_id = ${tenantId}`;
  await storeDrafts(scope, { runId, forms, before, after: turn.drafts });
  await oweJobs(scope, platform, run, turn);
  if (ended) {
    await db.task.deleteMany({ where: { runId, tenantId } });
    await onRunEnded(scope, platform.queues, { id: runId, status: turn.status, drafts: turn.drafts });
  }
  await appendEvents(scope, runId, turn.events);
  // Last come the rows and locks that a tenant's runs share, so that they are held briefly.
  const [pages, ocrPages] = [
    turn.state.read.length - state.read.length,
    turn.state.usage.ocr_pages - state.usage.ocr_pages,
  ];
  if (pages > 0 || ocrPages > 0) await addUsage(scope, { pages, ocrPages });
  if (ended) await callNext(scope, platform);
  if (ended) scope.afterCommit(() => reportEnd(platform, tenantId, turn));
}

function reportEnd({ log }: Platform, tenantId: string, { id, status, state, drafts }: Turn): void {
  log.info(
    {
      tenant_id: tenantId,
      run_id: id,
      status,
      code: state.error?.code,
      stop_reason: state.stopReason,
      pages: state.read.length,
    },
    "run ended",
  );
  count("formwright_runs_total", 1, { status });
  for (const { counts } of drafts)
    for (const fill of fillStateSchema.options) count("formwright_fields_total", counts[fill], { state: fill });
}

async function takeTurn(scope: Scope, platform: Platform, runId: string): Promise<void> {
  const run = await lockedRun(scope, runId);
  if (!run || hasEnded(run.status)) return;
  const news = await takeNews(scope, platform, run);
  if (news.length > 0) await inSpan("decide", { parent: run.trace }, () => commit(scope, platform, run, news));
}

const RETRY_DELAYS_MS = [200, 800];
const UNDECIDABLE = {
  code: "internal_error",
  stage: "orchestrator",
  message: `The orchestrator failed ${RETRY_DELAYS_MS.length + 1} times on this run; its log says where.`,
};

/** If Postgres is away the run is left to the sweeper. If it answers and the turn fails each time, the run does. */
export async function advance(platform: Platform, tenantId: string, runId: string): Promise<void> {
  const { store, log } = platform;
  for (const delayMs of [0, ...RETRY_DELAYS_MS]) {
    if (delayMs > 0) await sleep(delayMs);
    let hasBegun = false;
    try {
      return await store.tenant(tenantId, (scope) => {
        hasBegun = true;
        return takeTurn(scope, platform, runId);
      });
    } catch (err) {
      if (!hasBegun) throw err;
      log.error({ err, tenant_id: tenantId, run_id: runId }, "a run could not be advanced");
    }
  }
  await store.tenant(tenantId, (scope) => abandon(scope, platform, runId, UNDECIDABLE));
}
