// The rows that a model gives for a table: each must be one printed row, and each printed row must be given.
import { flawOf } from "@formwright/contracts/doubts";
import type { Slot } from "@formwright/contracts/form";
import { hasWord } from "@formwright/language/lexicon";
import { overlapY } from "@formwright/page/geometry";
import type { ModelProposal } from "@formwright/page/proposal";
import { BACKING, backingOf } from "@formwright/reading/features/backing";
import { looksOf } from "@formwright/reading/view/looks";
import type { CellView, Piece } from "@formwright/reading/view/piece";
import type { Evidence, Finding, FindingRow } from "../finding.ts";
import { trusted } from "./answers.ts";
import { type Pointed, pointedBy } from "./pointed.ts";

const MOST_PLACES = 400;

const placeOf = ({ phrase, start }: Piece): number =>
  phrase.page * 1e9 + phrase.line.index * 1e4 + phrase.lefts[start]! / 10;
const startOf = ({ spot }: Pointed): Piece => spot.pieces[0]!;

/** Whether two values could be of one row: in a table they share its row, and in prose a sentence. */
function shareRow(a: Piece, b: Piece): boolean {
  const [one, other] = [a.phrase, b.phrase];
  if (one.page !== other.page) return false;
  if (one.cell && one.cell.siblings === other.cell?.siblings)
    return overlapY(one.cell.box, other.cell.box) > one.size / 2;
  if (one === other) return !/[。;；]/.test(one.text.slice(Math.min(a.end, b.end), Math.max(a.start, b.start)));
  return (
    Math.abs(one.line.index - other.line.index) <=
    Number(one.line.phrases.length === 1 || other.line.phrases.length === 1)
  );
}

/** In a ruled table: holds back a header or a total that is given as a row, and the last row if others are left out. */
function holdMisfits(rows: FindingRow[]): void {
  const placed = rows.flatMap((row) =>
    [...row.values()].flatMap((finding) =>
      finding.pieces[0]?.phrase.cell ? { finding, cell: finding.pieces[0].phrase.cell } : [],
    ),
  );
  for (const [cells, given] of Map.groupBy(placed, ({ cell }) => cell.siblings)) {
    const lefts = new Set(given.map(({ cell }) => cell.box[0]));
    const byTop = Map.groupBy(
      cells.filter(({ phrases }) => phrases.length > 0),
      ({ box }) => box[1],
    );
    const isBody = (own: CellView[], index: number): boolean => {
      const texts = own.map(({ phrases }) => phrases.map(({ text }) => text).join(""));
      const isHeader = index === 0 && texts.some((text) => looksOf(text).label > 0.6);
      return (
        !isHeader &&
        !texts.some((text) => hasWord("total", text) || hasWord("subtotal", text)) &&
        own.filter(({ box }) => lefts.has(box[0])).length * 2 > lefts.size
      );
    };
    const body = new Set([...byTop].filter(([, own], index) => isBody(own, index)).map(([top]) => top));
    for (const { finding, cell } of given) if (!body.has(cell.box[1])) finding.veto ??= flawOf("header_or_total");
    // The first row may be a header in words that no pack knows.
    const missing = body.difference(new Set([cells[0]!.box[1], ...given.map(({ cell }) => cell.box[1])]));
    if (missing.size > 0) given.at(-1)!.finding.veto ??= flawOf("rows_left_out");
  }
}

/** Places the rows of one slot in order, so that equal rows land on successive places and no place serves twice. */
export function rowsByModel(evidence: Evidence, slot: Slot, answers: ModelProposal[]): FindingRow[] {
  const cells = answers.flatMap((answer) => {
    const wanted = evidence.plan.byKey.get(answer.key);
    return wanted?.slot === slot && answer.value.trim()
      ? { answer, wanted, pointed: pointedBy(evidence, wanted, answer, MOST_PLACES) }
      : [];
  });
  const taken = new Set<string>();
  let last = -Infinity;
  const rows = [...Map.groupBy(cells, ({ answer }) => answer.row ?? 0)]
    .sort(([a], [b]) => a - b)
    .map(([, own]): FindingRow => {
      const row: FindingRow = new Map();
      const countOf = ({ pointed }: (typeof own)[number]): number =>
        Array.isArray(pointed) ? pointed.length : Infinity;
      let anchor: Piece | undefined;
      // The most telling cell goes first, and says where the row is.
      for (const { wanted, pointed } of own.toSorted(
        (a, b) => countOf(a) - countOf(b) || b.answer.value.length - a.answer.value.length,
      )) {
        if (!Array.isArray(pointed)) {
          row.set(wanted.field.key, pointed);
          continue;
        }
        const keyOf = (one: Pointed): string => `${wanted.key} ${placeOf(startOf(one))}`;
        const free = pointed.filter((one) => !taken.has(keyOf(one)) && (!anchor || shareRow(anchor, startOf(one))));
        const later = free.filter((one) => placeOf(startOf(one)) > last);
        const backed = (later.length > 0 ? later : free)
          .slice(0, 4)
          .map((one) => ({ one, backing: backingOf(evidence.record, evidence.plan, one.spot) }));
        const chosen = backed.find(({ backing }) => backing >= BACKING.bare) ?? backed[0];
        const finding: Finding = chosen
          ? {
              ...chosen.one.finding,
              score: trusted(chosen.backing),
              doubt: flawOf(chosen.backing < BACKING.bare ? "model_misplaced" : "model_unlabelled"),
            }
          : { ...pointed[0]!.finding, score: 0.1, veto: flawOf("other_row") };
        row.set(wanted.field.key, finding);
        if (!chosen) continue;
        taken.add(keyOf(chosen.one));
        anchor ??= startOf(chosen.one);
      }
      if (anchor) last = placeOf(anchor);
      return row;
    });
  holdMisfits(rows);
  return rows;
}
