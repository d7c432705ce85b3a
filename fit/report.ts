// Right, auto and silent for each set, and how well scores foretell being right.
import type { VerifiedRecord } from "../libs/page/src/verdict.ts";
import { judge, type Judgement, wrongShapes } from "../services/cli/src/eval/judge.ts";
import { isMiss, tally, tallyByThreshold, type Tally } from "../services/cli/src/eval/tally.ts";
import type { Case } from "./case.ts";
import { missesOf, type Sketch } from "./sketches.ts";

export interface Outcome {
  document: Case;
  records: VerifiedRecord[];
}

const BANDS = [0, 0.3, 0.5, 0.7, 0.8, 0.9, 0.95, 0.97, 0.99, 1.01];

const percent = (part: number, whole: number, digits = 1): string =>
  ((100 * part) / Math.max(whole, 1)).toFixed(digits);
const shares = ({ values, right, auto, filled, silent }: Tally): string =>
  `right ${percent(right, values)}  auto ${percent(auto, values)}  silent ${percent(silent, filled, 2)} (${silent} of ${filled})`;
const judgementsOf = ({ document: { forms, truth }, records }: Outcome): Judgement[] =>
  judge({ form: forms[0]!, truth }, records);

function listMisses(outcome: Outcome): void {
  for (const { name, want, got, reason, score, silent, right } of judgementsOf(outcome).filter(isMiss)) {
    const kind = silent ? "SILENT" : right ? "review" : "missed";
    console.log(
      `  ${kind} ${outcome.document.name} ${name}: want ${JSON.stringify(want)}, got ${JSON.stringify(got)} (${reason}, ${score})`,
    );
  }
}

/** A set named "sealed" is for totals only: its misses are never listed. */
export function report(outcomes: Outcome[], listsMisses: boolean): void {
  for (const [set, own] of Map.groupBy(outcomes, ({ document }) => document.set)) {
    if (set === "sketches") {
      const misses = own.map(({ document, records }) =>
        missesOf(document as Sketch, records).map((miss) => `  ${document.name}: ${miss}`),
      );
      if (listsMisses) console.log(misses.flat().join("\n"));
      console.log(`${set}: ${misses.filter(({ length }) => length === 0).length} of ${own.length} hold`);
      continue;
    }
    if (listsMisses && set !== "sealed") own.forEach(listMisses);
    const all = own.flatMap(judgementsOf);
    const fields = tally(all.filter(({ name }) => !name.includes(".")));
    const shape = own.reduce((sum, { document, records }) => sum + wrongShapes(document.truth, records), 0);
    const byThreshold = tallyByThreshold(all, [0.8, 0.9, 0.95, 0.99]).map(
      (one) => `${one.min_score}: ${percent(one.auto, one.values, 0)}/${percent(one.silent, one.filled)}`,
    );
    console.log(
      `${set}: ${shares(tally(all))}  fields right ${percent(fields.right, fields.values)}  shape ${shape}  [${byThreshold.join("  ")}]`,
    );
  }
}

/** Of the values that nothing but a score could hold back. */
export function reportCalibration(title: string, outcomes: Outcome[]): void {
  const scored = outcomes
    .flatMap(judgementsOf)
    .filter(({ filled, wantsScore, score, flagged }) => (filled || wantsScore) && score !== null && !flagged);
  const bands = BANDS.slice(1).map((to, at) => {
    const own = scored.filter(({ score }) => score! >= BANDS[at]! && score! < to);
    const mean = percent(
      own.reduce((sum, { score }) => sum + score!, 0),
      own.length,
    );
    return `from ${BANDS[at]}: ${own.length} values, mean ${mean}, right ${percent(own.filter(({ right }) => right).length, own.length)}`;
  });
  console.log(`${title}\n  ${bands.join("\n  ")}`);
}
