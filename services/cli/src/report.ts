// A result as a person reads it in a terminal.
import { styleText } from "node:util";
import type { Draft, FillState, Row, Value } from "@formwright/contracts/draft";
import type { Coverage, Result, StopReason } from "@formwright/contracts/result";
import { columns } from "./columns.ts";
import { printable } from "./terminal.ts";

const STATES: Record<FillState, string> = {
  filled: styleText("green", "✓ filled"),
  needs_review: styleText("yellow", "? check"),
  empty: styleText("dim", "- empty"),
};

const STOPS: Record<StopReason, string> = {
  complete: "every field was found",
  saturated: "further pages added nothing",
  token_budget: "the token budget was used up",
  page_cap: "the page cap was reached",
  end: "the file ended",
};

const LONGEST_SNIPPET = 44;

const bold = (text: string): string => styleText("bold", printable(text));
const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
const shown = (value: Value): string => printable(String(value.value ?? ""));

function sourceOf({ source, extractor }: Value): string {
  if (!source) return extractor === "derived" ? "derived from other fields" : "";
  const snippet = printable(source.snippet);
  return `${source.page ? `p.${source.page} ` : ""}${snippet.length > LONGEST_SNIPPET ? `${snippet.slice(0, LONGEST_SNIPPET)}…` : snippet}`;
}

function slotTable(key: string, rows: Row[], state: FillState): string {
  const title = `  ${bold(key)}: ${plural(rows.length, "row")}, ${STATES[state]}`;
  if (rows.length === 0) return title;
  const cellOf = (cell: Value): string =>
    cell.fill_state === "needs_review" ? styleText("yellow", `? ${shown(cell)}`) : shown(cell);
  const pageOf = (row: Row): string => String(Object.values(row).find((cell) => cell.source?.page)?.source?.page ?? "");
  const header = ["#", ...Object.values(rows[0]!).map((cell) => cell.label), "Page"].map(bold);
  return `${title}\n${columns([header, ...rows.map((row, at) => [String(at + 1), ...Object.values(row).map(cellOf), pageOf(row)])], "    ")}`;
}

function draftSections(draft: Draft, title: string): string[] {
  const { filled, needs_review, empty, required_missing } = draft.counts;
  const fields = Object.values(draft.fields).map((value) => [
    printable(value.label),
    shown(value),
    STATES[value.fill_state],
    sourceOf(value),
  ]);
  const issues = draft.issues.map((issue) => `    ${printable(issue.message)} (${issue.code})`);
  return [
    `${bold(title)}\n  ${filled} filled, ${needs_review} to check, ${empty} empty, ${required_missing} required missing`,
    columns([["Field", "Value", "State", "Source"].map(bold), ...fields]),
    ...Object.entries(draft.slots).map(([key, rows]) => slotTable(key, rows, draft.slot_states[key]!.fill_state)),
    ...(issues.length > 0 ? [`  ${bold("Needs a look")}\n${issues.join("\n")}`] : []),
  ];
}

function coverageLine({ pages_scanned, pages_total, stop_reason, pages_unreadable }: Coverage): string {
  const stopped = stop_reason ? `; stopped because ${STOPS[stop_reason]} (${stop_reason})` : "";
  const unreadable =
    pages_unreadable.length > 0 ? ` No text could be made out on page ${pages_unreadable.join(", ")}.` : "";
  return `Read ${pages_scanned} of ${plural(pages_total ?? 0, "page")}${stopped}.${unreadable}`;
}

function usageLine({ usage }: Result): string {
  const ocr = usage.ocr_engine
    ? `OCR of ${plural(usage.ocr_pages, "page")} with ${usage.ocr_engine}.`
    : "No OCR was needed.";
  const model = usage.model
    ? `${plural(usage.model_calls, "call")} to ${usage.model}, ${usage.input_tokens} tokens in and ${usage.output_tokens} out.`
    : "No language model is set (FORMWRIGHT_MODEL), so only labels and embedded data were used.";
  return `${ocr} ${model}`;
}

export function reportOf(result: Result): string {
  const { file, drafts, error, coverage } = result;
  const titleOf = (draft: Draft, at: number): string =>
    `${file}: ${draft.form}${drafts.length > 1 ? `, record ${at + 1} of ${drafts.length}, page ${draft.pages.join(", ")}` : ""}`;
  const sections = [
    ...drafts.flatMap((draft, at) => draftSections(draft, titleOf(draft, at))),
    ...result.unmatched.map(
      ({ pages }) => `${bold(file)}: the record on page ${pages.join(", ")} fits none of the forms.`,
    ),
    ...(error ? [styleText("red", `${printable(error.message)} (${error.code})`)] : []),
    ...(coverage.pages_total === null ? [] : [`  ${coverageLine(coverage)}\n  ${usageLine(result)}`]),
  ];
  return `${sections.join("\n\n")}\n`;
}
