// The rows that a model gives for a table: each must be one printed row, and each printed row must be given.
import { heightOf, overlapY } from "@formwright/page/geometry";
import type { Span, Table } from "@formwright/page/layout";
import type { ModelProposal, Proposal } from "@formwright/page/proposal";
import type { Claim, Evidence } from "../claim.ts";
import type { Page } from "../page.ts";
import { locate } from "./locate.ts";
import { bestClaim, held, Rank } from "./model-claim.ts";
import { vocabularyOf } from "../vocabulary.ts";

const inOrder = (a: Span, b: Span): number => a.page - b.page || a.start - b.start;
const distance = (a: Span, b: Span): number =>
  a.page === b.page ? Math.abs(a.start - b.start) : Number.MAX_SAFE_INTEGER;

/** Whether two values could be of one row: in a table they share its row, and in prose a sentence or a line. */
function shareRow(evidence: Evidence, a: Span, b: Span): boolean {
  if (a.page !== b.page) return false;
  const page = evidence.pages.get(a.page)!;
  const [one, other] = [page.homeAt(a.start), page.homeAt(b.start)];
  if (one.cell && other.cell && one.block === other.block) {
    const [first, second] = [one.cell, other.cell];
    return first.row < second.row + second.rowSpan && second.row < first.row + first.rowSpan;
  }
  const [box, otherBox] = [page.segmentAt(a.start).box, page.segmentAt(b.start).box];
  const between = page.folded.slice(Math.min(a.end, b.end), Math.max(a.start, b.start));
  if (/[。;]/.test(between)) return false;
  return overlapY(box, otherBox) > heightOf(box) / 2 || (one === other && !/\t/.test(between));
}

const TOTAL_ROW = /^\W*(?:[合总小共]\s*计|(?:sub|grand)?\s*total)/i;

/** The rows of a table that look like its body: not a header, not a total, and written in the given columns. */
function bodyRows(evidence: Evidence, page: Page, table: Table, columns: Set<number>): number[] {
  const written = table.cells.filter((cell) => cell.lines.length > 0);
  return [...Map.groupBy(written, (cell) => cell.row)].flatMap(([row, cells]) => {
    const texts = cells.map((cell) => page.slice(page.stretchOf(cell.lines.flat())));
    const isHeader = row === 0 && texts.some((text) => vocabularyOf(evidence).labels.whole(text));
    const isWritten = cells.filter((cell) => columns.has(cell.column)).length * 2 > columns.size;
    return isWritten && !isHeader && !texts.some((text) => TOTAL_ROW.test(text)) ? [row] : [];
  });
}

/** Holds back a header or total that is given as a row, and the last row of a table from which some are missing. */
function holdMisfits(evidence: Evidence, answers: ModelProposal[], claims: Map<Proposal, Claim>): void {
  const cells = answers.flatMap((answer) => {
    const [span] = claims.get(answer)!.spans;
    const page = span && evidence.pages.get(span.page)!;
    const { block, cell } = page?.homeAt(span!.start) ?? {};
    return page && cell ? [{ answer, page, table: block as Table, cell }] : [];
  });
  for (const [table, given] of Map.groupBy(cells, (each) => each.table)) {
    const body = new Set(bodyRows(evidence, given[0]!.page, table, new Set(given.map(({ cell }) => cell.column))));
    for (const { answer, cell } of given) {
      if (!body.has(cell.row)) claims.set(answer, held(claims.get(answer)!, "The row may be a header or a total."));
    }
    // The first row may be a header in words that the form does not know.
    const missing = body.difference(new Set([0, ...given.map(({ cell }) => cell.row)]));
    const { answer } = given.at(-1)!;
    const detail = "The printed table has rows that the model left out.";
    if (missing.size > 0) claims.set(answer, held(claims.get(answer)!, detail, "table_cut"));
  }
}

/** Places the rows of one slot in order, so that equal rows land on successive places and no place serves twice. */
export function placeRows(
  evidence: Evidence,
  answers: ModelProposal[],
  matched: Proposal[],
  claims: Map<Proposal, Claim>,
): void {
  const anchors = new Map(
    matched.flatMap((each) => (each.extractor === "rule" && each.value[0] ? [[each.row, each.value[0]]] : [])),
  );
  const taken = new Set<string>();
  const keyOf = (claim: Claim, { key }: ModelProposal): string =>
    `${key}:${claim.spans[0]?.page}:${claim.spans[0]?.start}`;
  let last: Span | undefined;
  for (const [row, cells] of [...Map.groupBy(answers, (answer) => answer.row ?? 0)].sort(([a], [b]) => a - b)) {
    const located = cells.map((answer) => ({ answer, places: locate(evidence, answer.pages, answer.snippet) }));
    let anchor = anchors.get(row);
    // The most telling cell goes first, and says where the row is.
    located.sort((a, b) => a.places.length - b.places.length || b.answer.value.length - a.answer.value.length);
    for (const { answer, places } of located) {
      const isLater = (place: Span): boolean => !last || inOrder({ ...place, start: place.end }, last) > 0;
      const ordered = anchor
        ? places.toSorted((a, b) => distance(a, anchor!) - distance(b, anchor!))
        : [...places.filter(isLater), ...places.filter((place) => !isLater(place))];
      const isFree = (claim: Claim): boolean => !taken.has(keyOf(claim, answer));
      const isInRow = (claim: Claim): boolean =>
        !anchor || !claim.spans[0] || shareRow(evidence, anchor, claim.spans[0]);
      let claim = bestClaim(evidence, answer, ordered, (each) => isFree(each) && isInRow(each));
      if (claim.spans.length === 0 && places.length > 0) {
        claim = held(
          bestClaim(evidence, answer, ordered),
          "The value is printed in another row, or only once for two rows.",
        );
      }
      claims.set(answer, claim);
      if (claim.rank >= Rank.heldBack) continue;
      taken.add(keyOf(claim, answer));
      anchor ??= claim.spans[0];
    }
    last = anchor ?? last;
  }
  if (!matched.some((each) => each.extractor === "rule")) holdMisfits(evidence, answers, claims);
}
