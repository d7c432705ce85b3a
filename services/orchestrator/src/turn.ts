import type { DraftEvent, RunEvent } from "@formwright/contracts/events";
import type { Form } from "@formwright/contracts/form";
import type { RunOptions, RunStatus } from "@formwright/contracts/result";
import { type DraftState, fold } from "@formwright/drafts/fold";
import { type StepInput, type StepName, steps } from "@formwright/stage/pipeline";
import type { RunState } from "./state.ts";

/** A run between two decisions. */
export interface Run {
  id: string;
  forms: Form[];
  options: RunOptions;
  status: RunStatus;
  state: RunState;
  /** In reading order. */
  drafts: DraftState[];
}

export type Job = { [Name in StepName]: { step: Name; input: StepInput<Name> } }[StepName];

/** One decision in the making. It works on its own copy of the run, and gathers what is to be logged and owed. */
export interface Turn extends Run {
  events: RunEvent[];
  jobs: Job[];
}

export const beginTurn = (run: Run): Turn => ({
  ...run,
  state: structuredClone(run.state),
  drafts: [...run.drafts],
  events: [],
  jobs: [],
});

/** Owes jobs that run side by side; the run goes on when all have reported. */
export function send(turn: Turn, pages: number[], ...jobs: Job[]): void {
  const { state } = turn;
  state.waiting = jobs.length;
  turn.jobs.push(...jobs);
  const stage = steps[jobs[0]!.step].queue;
  turn.events.push({
    type: "stage",
    data: { stage, pages, pages_scanned: state.read.length, pages_total: state.pageCount },
  });
}

export const formOf = (turn: Run, key: string): Form => turn.forms.find((form) => form.key === key)!;

/** The only way in which a turn changes a draft's values. */
export function write(turn: Turn, draft: DraftState, events: DraftEvent[]): DraftState {
  if (events.length === 0) return draft;
  for (const event of events) turn.events.push(event);
  return fold(formOf(turn, draft.form), draft, events);
}

export function preview(turn: Turn, { id, form, pages, counts }: DraftState, withdrawn?: true): void {
  turn.events.push({ type: "draft.preview", data: { draft_id: id, form, pages, counts, withdrawn } });
}
