// The run's loop, as a pure function: render, OCR, lay out, match, verify, ask the model, and go on or stop.
import type { Failure } from "@formwright/contracts/failure";
import type { Verdict } from "@formwright/page/verdict";
import type { StepInput, StepName, StepOutput } from "@formwright/stage/pipeline";
import { close } from "./close.ts";
import { ask, questionsOf, takeAnswer } from "./questions.ts";
import { type Purpose, unreadPages } from "./state.ts";
import { planOf, readsEverything, ROUND_PAGES, wantedKeys } from "./stop-rules.ts";
import { beginTurn, type Job, type Run, send, type Turn } from "./turn.ts";
import { writeVerdict } from "./write-verdict.ts";

export type Done = { [Name in StepName]: { step: Name; input: StepInput<Name>; output: StepOutput<Name> } }[StepName];
export type News = Done | { step: "start" } | { step: "cancel" } | { step: "fail"; failure: Failure };

/** A second reading can break a sum that vouched for other values, which then need one too. */
const MOST_REREAD_PASSES = 3;

const PAGE_STEPS = new Set<News["step"]>(["render", "read", "layOut", "match", "reread"]);

/** News of pages is decided on without the drafts, so a long file's are not loaded again for every page. */
export const needsDrafts = (news: News[]): boolean => news.some(({ step }) => !PAGE_STEPS.has(step));

/** Returns the run as it is after the news, with the events to log and the jobs to owe. */
export function decide(run: Run, news: News[]): Turn {
  const turn = beginTurn(run);
  for (const item of news)
    if (item.step === "start" || item.step === "cancel" || turn.status === "running") take(turn, item);
  return turn;
}

function take(turn: Turn, news: News): void {
  const { state } = turn;
  const last = --state.waiting === 0;
  switch (news.step) {
    case "start":
      return start(turn);
    case "cancel":
      state.stopReason = null;
      return close(turn, "cancelled");
    case "fail":
      state.error = news.failure;
      return close(turn, "failed");
    case "render":
      state.pageCount = news.output.pageCount;
      state.batch.pages = state.batch.pages.filter((page) => page <= news.output.pageCount);
      for (const page of news.input.pages)
        if (page <= state.pageCount) state.rendered[page] = news.output.scans.includes(page);
      return useBatch(turn);
    case "read":
      state.scans[news.input.page] = state.usage.ocr_engine = news.output.engine;
      if (!news.output.cached) state.usage.ocr_pages++;
      return last ? layOut(turn) : undefined;
    case "layOut":
      return afterLayOut(turn, news.output);
    case "match":
      state.usage.model = news.output.model;
      return verify(turn);
    case "verify":
      return afterVerify(turn, news.output);
    case "reread":
      state.rereadings.push(...news.output);
      return last ? verify(turn) : undefined;
    case "ask":
      takeAnswer(turn, news.input, news.output);
      return state.questions.length > 0 ? ask(turn, state.questions.shift()!) : verify(turn);
    case "probe":
      if (state.batch.purpose === "follow") return afterFollowing(turn, news.output);
      state.batch.withTable = news.output.filter((probe) => probe.hasTable).map(({ page }) => page);
      return last ? scout(turn) : undefined;
    case "skim":
      return last ? scout(turn) : undefined;
    case "scout":
      state.skimmed.push(...news.input.pages);
      return news.output.promising.length > 0
        ? takePages(turn, "read", news.output.promising.slice(0, state.pageCap - state.read.length))
        : goOn(turn);
  }
}

/** Also goes on with a run that has ended: a failed one tries again, and any other reads all that it left. */
function start(turn: Turn): void {
  const { state, options } = turn;
  const hadFinished = state.stopReason !== null;
  state.thorough ||= state.pageCount !== null && !state.error;
  // Each go weighs all the pages again, so goes grow with those, to keep a long file's cost linear.
  state.pageCap = state.read.length + Math.max(options.pageCap, state.read.length);
  state.tokenBudget = state.usage.input_tokens + options.tokenBudget;
  Object.assign(state, { error: null, stopReason: null, modelStop: null, questions: [], rereadPasses: 0 });
  turn.status = "running";
  // What has been read is judged with the next pages, if there are any.
  if (hadFinished && unreadPages(state).length > 0) return goOn(turn);
  if (state.read.length > 0) return match(turn);
  takePages(
    turn,
    "read",
    Array.from({ length: Math.min(ROUND_PAGES, state.pageCap) }, (_, at) => at + 1),
  );
}

function takePages(turn: Turn, purpose: Purpose, pages: number[]): void {
  turn.state.batch = { purpose, pages, withTable: [] };
  const fresh = pages.filter((page) => !(page in turn.state.rendered));
  if (fresh.length > 0) send(turn, fresh, { step: "render", input: { pages: fresh } });
  else useBatch(turn);
}

function useBatch(turn: Turn): void {
  const { purpose, pages } = turn.state.batch;
  const scans = pages.filter((page) => turn.state.rendered[page]);
  const probe: Job = { step: "probe", input: { pages } };
  if (purpose === "follow") send(turn, pages, probe);
  else if (purpose === "skim")
    send(turn, pages, probe, ...scans.map((page): Job => ({ step: "skim", input: { page } })));
  else if (scans.length > 0) send(turn, scans, ...scans.map((page): Job => ({ step: "read", input: { page } })));
  else layOut(turn);
}

function layOut(turn: Turn): void {
  const { batch, scans } = turn.state;
  const ofBatch = Object.fromEntries(batch.pages.flatMap((page) => (scans[page] ? [[page, scans[page]]] : [])));
  send(turn, batch.pages, { step: "layOut", input: { pages: batch.pages, scans: ofBatch } });
}

function afterLayOut(turn: Turn, pages: StepOutput<"layOut">): void {
  const { state } = turn;
  state.read = [...state.read, ...pages.map(({ page }) => page)].toSorted((a, b) => a - b);
  state.unreadable.push(...pages.filter((page) => page.state === "unreadable").map(({ page }) => page));
  state.roundHasText = pages.some((page) => page.state === "read");
  match(turn);
}

function match(turn: Turn): void {
  const { state } = turn;
  if (turn.forms.length === 0) return goOn(turn);
  send(turn, state.batch.pages, { step: "match", input: { pages: state.read, round: ++state.round } });
}

function verify(turn: Turn): void {
  const { read, round, answers, rereadings, batch } = turn.state;
  send(turn, batch.pages, {
    step: "verify",
    input: { pages: read, round, asOf: turn.options.asOf, answers, rereadings },
  });
}

function afterVerify(turn: Turn, verdict: Verdict): void {
  const { state } = turn;
  if (verdict.reread.length > 0 && state.rereadPasses++ < MOST_REREAD_PASSES) {
    const byPage = [...Map.groupBy(verdict.reread, (crop) => crop.page)];
    const jobs = byPage.map(([page, crops]): Job => ({
      step: "reread",
      input: { page, engine: state.scans[page]!, crops },
    }));
    return send(
      turn,
      byPage.map(([page]) => page),
      ...jobs,
    );
  }
  state.rereadPasses = 0;
  writeVerdict(turn, verdict.records);

  // Where every page is read anyway, the model comes last: records are whole by then, and less is left to ask.
  const stillReading =
    readsEverything(turn.forms) && unreadPages(state).length > 0 && state.read.length < state.pageCap;
  state.questions = stillReading ? [] : questionsOf(turn);
  if (state.questions.length > 0) return ask(turn, state.questions.shift()!);

  if (state.found > state.foundBefore) state.idleRounds = 0;
  else if (state.found > 0 && state.roundHasText) state.idleRounds++;
  state.foundBefore = state.found;
  goOn(turn);
}

/** Reads only as far as the table's lines go on. */
function afterFollowing(turn: Turn, probes: StepOutput<"probe">): void {
  const ended = probes.findIndex((probe) => !probe.opensWithTable);
  if (ended >= 0) turn.state.tableEnds.push(probes[ended]!.page - 1);
  if (ended === 0) return goOn(turn);
  takePages(
    turn,
    "read",
    probes.slice(0, ended < 0 ? undefined : ended).map(({ page }) => page),
  );
}

function scout(turn: Turn): void {
  const { pages, withTable } = turn.state.batch;
  send(turn, pages, { step: "scout", input: { pages, withTable, keys: wantedKeys(turn) } });
}

function goOn(turn: Turn): void {
  const plan = planOf(turn);
  if ("pages" in plan) return takePages(turn, plan.purpose, plan.pages);
  turn.state.stopReason = plan.stop;
  close(turn, "succeeded");
}
