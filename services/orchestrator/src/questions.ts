// When the model is asked, and about what.
import type { Form } from "@formwright/contracts/form";
import type { DraftState } from "@formwright/drafts/fold";
import type { Answer, Question } from "@formwright/stage/pipeline";
import type { RecordState, RunState } from "./state.ts";
import { formOf, send, type Turn } from "./turn.ts";

/** Context helps the model tell fields apart; long values would only cost tokens. */
const LONGEST_KNOWN_VALUE = 60;

/** The read pages of a record that the model has not been shown. */
export function unaskedPages(state: RunState, form: Form, record: RecordState, draft: DraftState): number[] {
  const asked = new Set([...(state.answers[record.key]?.pages ?? []), ...state.unreadable]);
  return (form.repeats ? draft.pages : state.read).filter((page) => !asked.has(page));
}

export function questionsOf(turn: Turn): Question[] {
  const { state } = turn;
  if (!state.usage.model || state.modelStop) return [];
  return state.records.flatMap((record, at) => {
    const draft = turn.drafts[at]!;
    const pages = unaskedPages(state, formOf(turn, draft.form), record, draft);
    const keys = [...record.open, ...(state.answers[record.key]?.runningOn ?? [])];
    if (pages.length === 0 || keys.length === 0) return [];
    const known = Object.values(draft.fields)
      .filter(({ fill_state, extractor }) => fill_state === "filled" && extractor !== "derived")
      .map(({ key, value }) => [key, String(value)] as const)
      .filter(([, value]) => value.length <= LONGEST_KNOWN_VALUE);
    return [{ record: record.key, keys, known: Object.fromEntries(known), pages }];
  });
}

const draftIdOf = (state: RunState, question: Question): string =>
  state.records.find(({ key }) => key === question.record)!.draftId;

/** One at a time, so that the budget is known before each. */
export function ask(turn: Turn, question: Question): void {
  const { state } = turn;
  send(turn, question.pages, {
    step: "ask",
    input: { ...question, round: state.round, tokensLeft: state.tokenBudget - state.usage.input_tokens },
  });
  turn.events.push({ type: "llm.call.started", data: { draft_id: draftIdOf(state, question), keys: question.keys } });
}

export function takeAnswer(turn: Turn, question: Question, answer: Answer): void {
  const { state } = turn;
  const draft_id = draftIdOf(state, question);
  const { calls, inputTokens: input_tokens, outputTokens: output_tokens } = answer.use;
  state.usage.model_calls += calls;
  state.usage.input_tokens += input_tokens;
  state.usage.output_tokens += output_tokens;
  if (answer.status !== "answered") {
    const message = answer.status === "unavailable" ? answer.message : "The call would have passed the token budget.";
    state.modelStop = answer.status === "unavailable" ? { over: "outage", message } : { over: "budget" };
    state.questions = [];
    turn.events.push({ type: "llm.call.failed", data: { draft_id, message } });
    return;
  }
  const answers = (state.answers[question.record] ??= { pages: [], proposals: [], runningOn: [] });
  // A `rows` slot is asked about by its own key, and each call numbers its rows from 0.
  const tables = question.keys.filter((key) => answer.proposals.some((proposal) => proposal.key.startsWith(`${key}.`)));
  const rowsBefore = new Map(
    tables.map((slot) => [
      slot,
      new Set(answers.proposals.filter(({ key }) => key.startsWith(`${slot}.`)).map(({ row }) => row)).size,
    ]),
  );
  for (const proposal of answer.proposals) {
    const row = proposal.row === null ? null : proposal.row + (rowsBefore.get(proposal.key.split(".")[0]!) ?? 0);
    answers.proposals.push({ ...proposal, row });
  }
  answers.pages.push(...answer.pages);
  answers.runningOn = answer.endsInTable ? tables : [];
  turn.events.push({ type: "llm.call.finished", data: { draft_id, pages: answer.pages, input_tokens, output_tokens } });
}
