// Turns cases into what the forests are fitted on: features, and whether the truth bears each candidate out.
import type { Scalar } from "../libs/contracts/src/draft.ts";
import type { Field } from "../libs/contracts/src/form.ts";
import { isText } from "../libs/forms/src/values.ts";
import type { Features } from "../libs/reading/src/features/spot.ts";
import type { CellSpot } from "../libs/reading/src/features/table-spot.ts";
import type { Judge } from "../libs/reading/src/judge/judge.ts";
import { scoreRows } from "../libs/reading/src/judge/rows.ts";
import { logOddsOf } from "../libs/reading/src/judge/trees.ts";
import type { Wanted } from "../libs/reading/src/labels/wanted.ts";
import type { Piece } from "../libs/reading/src/view/piece.ts";
import { spellingOf } from "../services/cli/src/eval/judge.ts";
import { pairRows } from "../services/cli/src/eval/pair-rows.ts";
import type { Readings, Truth } from "../services/cli/src/eval/truth.ts";
import { distances } from "../services/verify/src/align.ts";
import type { Examined, Place } from "../services/verify/src/examine.ts";
import { spotIn } from "../services/verify/src/options.ts";
import { LIKELY } from "../services/verify/src/rows.ts";
import type { Weighed } from "../services/verify/src/weigh.ts";
import type { Prepared } from "./case.ts";

/** Rivals for one answer, of which any or none may be right. A lone row asks only yes or no. */
export interface Example {
  family: string;
  weight: number;
  rows: { features: Features | Features[]; isRight: boolean; offset?: number }[];
}

type TrueDraft = Truth["drafts"][number];

/** A long table counts as this many rows, so that it does not outweigh other layouts. */
const FULL_ROWS = 8;
/** What "must not be filled" counts for, since one of the candidates may be right all the same. */
const HELD_WEIGHT = 0.6;
const PLAIN = 0.8;

interface Read {
  derived: { value: Scalar; alternative?: Scalar };
  pieces: Piece[];
}

/** Whether it is the right place. A misread character is for the witnesses to catch, not for the judge. */
export function isAtTruth(field: Field, want: Readings, { derived, pieces }: Read, isLoose: boolean): boolean {
  const gots = [derived.value, derived.alternative ?? null].map((value) => spellingOf(field, value, isLoose));
  const [got] = gots as [string];
  const isScanned = pieces.some(({ phrase }) => phrase.confidence < 1);
  return [want].flat().some((one) => {
    const own = spellingOf(field, one, isLoose);
    if (own === "" || gots.includes(own)) return own !== "";
    if (!isScanned || !isText(field) || Math.abs(own.length - got.length) > 1) return false;
    const [a, b] = [own.toLowerCase(), got.toLowerCase()];
    return a.length >= 6 && distances(a, b).at(-1)!.at(-1)! <= Math.max(1, a.length / 15);
  });
}

export function wantOf(
  { fields, slots, flag }: TrueDraft,
  { key, slot, field }: Wanted,
): { want: Readings; share: number } | undefined {
  const want = slot ? slots[slot.key]?.[0]?.[field.key] : fields[key];
  const isHeld = flag.includes(slot ? `${slot.key}.0.${field.key}` : key);
  if (want !== undefined) return { want, share: 1 };
  return isHeld ? { want: null, share: HELD_WEIGHT } : undefined;
}

/** Each record with its truth, if the file was split as it should be. */
export const recordsOf = ({ document: { truth, weight }, examined }: Prepared): [Examined, TrueDraft, number][] =>
  weight > 0 && examined.length === truth.drafts.length
    ? examined.flatMap((one, at) => (one ? [[one, truth.drafts[at]!, at]] : []))
    : [];

/** A value that is held though it stands alone under its label is at the right place: a check holds it, or a model lied. */
function isHeldByCheck(
  { document }: Prepared,
  { want, share }: { want: Readings; share: number },
  places: Place[],
): boolean {
  const labelled = places.filter(
    ({ spot: { label } }) => label?.fit.isExact && label.between === 0 && label.strength > PLAIN,
  );
  const labels = new Set(labelled.map(({ spot }) => spot.label!.pieces[0]!.phrase));
  const isHeld = want === null && (share < 1 || document.said !== undefined);
  return isHeld && (labels.size === 1 || (labels.size > 1 && document.said !== undefined));
}

export function placeExamples(prepared: Prepared): Example[] {
  const { family, weight, truth } = prepared.document;
  return recordsOf(prepared).flatMap(([{ places }, draft]) =>
    [...places].flatMap(([wanted, own]) => {
      const known = wantOf(draft, wanted);
      if (!known || own.length === 0) return [];
      if (isHeldByCheck(prepared, known, own)) return [];
      // Of a model's lie, only the place that it points at is known to be wrong.
      const lie = known.want === null && prepared.document.said?.find(({ key }) => key === wanted.key);
      const judged = lie ? own.filter(({ spot }) => spot.text === lie.value) : own;
      if (judged.length === 0) return [];
      const rows = judged.map(({ spot, features }) => ({
        features,
        isRight: isAtTruth(wanted.field, known.want, spot, truth.loose),
      }));
      return { family, weight: weight * known.share, rows };
    }),
  );
}

export function valueExamples(prepared: Prepared, weighed: (Weighed | undefined)[]): Example[] {
  const { family, weight, truth } = prepared.document;
  return recordsOf(prepared).flatMap(([{ places }, draft, at]) =>
    [...(prepared.document.said ? [] : weighed[at]!.options)].flatMap(([wanted, options]) => {
      const known = wantOf(draft, wanted);
      return (known && !isHeldByCheck(prepared, known, places.get(wanted)!) ? options : []).map((option) => {
        const isRight = isAtTruth(wanted.field, known!.want, spotIn(option), truth.loose);
        return {
          family,
          weight: weight * known!.share,
          rows: [{ features: option.features, isRight, offset: logOddsOf(option.share) }],
        };
      });
    }),
  );
}

/** Those of the `table` forest need a judge whose rows and cells are fitted. */
export function tableExamples(prepared: Prepared, judge?: Judge): Record<"row" | "cell" | "table", Example[]> {
  const { family, weight: full, truth } = prepared.document;
  const examples = { row: [] as Example[], cell: [] as Example[], table: [] as Example[] };
  for (const [{ plan, tables }, { slots, flag }] of recordsOf(prepared)) {
    for (const { slot } of plan.tables) {
      const wanted = prepared.document.said
        ? undefined
        : (slots[slot.key] ?? (flag.includes(slot.key) ? [] : undefined));
      const found = tables
        .filter(({ proposed }) => proposed.slot === slot.key)
        .flatMap(({ features }) => {
          const scores = judge && scoreRows(features, judge);
          return features.map((one, at) => ({ ...one, scores: scores?.[at] }));
        })
        .filter(({ cells }) => cells.size > 0);
      if (!wanted) continue;
      const weight = full * Math.min(1, FULL_ROWS / found.length);
      const isRight = (at: number, cell: CellSpot): boolean =>
        isAtTruth(cell.wanted.field, wanted[at]![cell.wanted.field.key] ?? null, cell, truth.loose);
      const agreeing = (want: number, got: number): number =>
        found[got]!.cells.keys()
          .filter((cell) => isRight(want, cell))
          .toArray().length;
      for (const [want, got] of pairRows(wanted.length, found.length, (a, b) => ({
        cells: agreeing(a, b),
        whole: false,
      }))) {
        if (got === undefined) continue;
        const { row, cells, scores } = found[got]!;
        const stated = want === undefined ? 0 : Object.values(wanted[want]!).filter((value) => value !== null).length;
        const isRow = stated > 0 && agreeing(want!, got) >= Math.max(1, 0.4 * Math.min(stated, cells.size));
        const isHeld =
          flag.includes(slot.key) || (stated === 0 && flag.some((name) => name.startsWith(`${slot.key}.${want}.`)));
        if (want !== undefined && stated === 0 && !isHeld) continue;
        // A row that must be held back is as likely as not.
        for (const answer of isHeld ? [true, false] : [isRow])
          examples.row.push({ family, weight, rows: [{ features: row, isRight: answer }] });
        for (const [cell, { alone, features }] of scores && scores.score >= LIKELY && !isHeld ? scores.cells : []) {
          if (!isRow || cell.wanted.field.key in wanted[want!]!)
            examples.table.push({
              family,
              weight,
              rows: [{ features, isRight: isRow && isRight(want!, cell), offset: logOddsOf(alone) }],
            });
        }
        for (const [cell, features] of isRow ? cells : []) {
          const { key } = cell.wanted.field;
          if (key in wanted[want!]! || flag.includes(`${slot.key}.${want}.${key}`))
            examples.cell.push({ family, weight, rows: [{ features, isRight: isRight(want!, cell) }] });
        }
      }
    }
  }
  return examples;
}
