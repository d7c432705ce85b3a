// After each round: stop, or which pages to take next.
import type { Form } from "@formwright/contracts/form";
import type { StopReason } from "@formwright/contracts/result";
import { type Purpose, type RunState, unreadPages } from "./state.ts";
import { tableToFollow } from "./tables.ts";
import { formOf, type Run } from "./turn.ts";

export type Plan = { stop: StopReason } | { purpose: Purpose; pages: number[] };

export const ROUND_PAGES = 2;
const IDLE_ROUNDS = 2;
const SKIM_PAGES = 4;
// Each round goes over all pages read so far, so rounds grow with those, to keep a long file's cost linear.
// They grow slowly where the pages may not be needed.
const SURE_GROWTH = 2;
const UNSURE_GROWTH = 0.25;

/** With no form the pages are only read; with several candidates, any page may start a record of another. */
export const readsEverything = (forms: Form[]): boolean =>
  forms.length !== 1 || forms.some((form) => form.repeats || form.read === "all");

/** The open fields and slots that may not be given up unseen. */
export function wantedKeys(run: Run): string[] {
  const wanted = run.state.records.flatMap((record, at) => {
    const form = formOf(run, run.drafts[at]!.form);
    const required = [
      ...form.fields.filter((field) => field.required).map(({ key }) => key),
      ...form.slots
        .filter((slot) => slot.required || slot.columns.some((column) => column.required))
        .map(({ key }) => key),
    ];
    return record.open.map((key) => key.split(".")[0]!).filter((key) => required.includes(key));
  });
  return [...new Set(wanted)];
}

function skimPlan(run: Run, unread: number[]): Plan {
  const { state } = run;
  const skimmed = new Set(state.skimmed);
  const unseen = unread.filter((page) => !skimmed.has(page));
  if (unseen.length === 0 || wantedKeys(run).length === 0) return { stop: "saturated" };
  const room = state.pageCap - (state.pageCount! - unseen.length);
  if (room <= 0) return { stop: "page_cap" };
  return { purpose: "skim", pages: unseen.slice(0, Math.min(room, Math.max(SKIM_PAGES, skimmed.size))) };
}

const isComplete = (state: RunState): boolean => state.records.every((record) => record.open.length === 0);

export function planOf(run: Run): Plan {
  const { state } = run;
  const unread = unreadPages(state);
  const everything = readsEverything(run.forms) || state.thorough;
  const table = tableToFollow(state);
  if (state.modelStop?.over === "budget") return { stop: "token_budget" };
  if (!everything && !table && isComplete(state)) return { stop: "complete" };
  if (unread.length === 0) return { stop: "end" };
  if (state.read.length >= state.pageCap) return { stop: "page_cap" };

  const read = state.read.length;
  const from = (first: number, size: number): number[] =>
    unread.filter((page) => page >= first).slice(0, Math.min(Math.max(size, ROUND_PAGES), state.pageCap - read));
  if (everything) return { purpose: "read", pages: from(1, SURE_GROWTH * read) };
  // Following reads no page that the table does not reach, so a long one can be taken in large steps.
  if (table?.ruled && (isComplete(state) || read > ROUND_PAGES))
    return { purpose: "follow", pages: from(table.page, SURE_GROWTH * read) };
  const ahead = from(table?.page ?? state.read.at(-1)! + 1, Math.floor(UNSURE_GROWTH * read));
  const stillFinding = !isComplete(state) && state.idleRounds < IDLE_ROUNDS;
  return ahead.length > 0 && (table || stillFinding) ? { purpose: "read", pages: ahead } : skimPlan(run, unread);
}
