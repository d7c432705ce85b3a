// Scores folders of documents from cached page readings and, with --fit, fits the judge on them. See docs/fitting.md.
import { createHash } from "node:crypto";
import { parseArgs } from "node:util";
import type { Features } from "../libs/reading/src/features/spot.ts";
import { judge as committed, type Judge } from "../libs/reading/src/judge/judge.ts";
import { boost } from "./boost.ts";
import { type Case, decide, prepare, type Prepared } from "./case.ts";
import { withCopiedForm } from "./copied-form.ts";
import { casesIn } from "./corpus.ts";
import { type Example, placeExamples, tableExamples, valueExamples } from "./examples.ts";
import { closeReadings } from "./readings.ts";
import { type Outcome, report, reportCalibration } from "./report.ts";
import { SETTINGS } from "./settings.ts";
import { loadSketches } from "./sketches.ts";
import { FOLDS, writeJudge, writeTable } from "./table-file.ts";
import { tableOf } from "./table.ts";

const NO_TREES = { features: [], trees: [] };

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    fit: { type: "boolean" },
    forms: { type: "string" },
    fresh: { type: "boolean" },
    untyped: { type: "string", multiple: true },
    misses: { type: "boolean", short: "v" },
  },
});

const started = performance.now();
const note = (text: string): void => console.error(`${Math.round((performance.now() - started) / 1000)} s: ${text}`);
const foldOf = (family: string): number => createHash("sha256").update(family).digest()[0]! % FOLDS;

async function outcomesOf(all: Prepared[], judgeFor: (document: Case) => Judge): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const one of all)
    outcomes.push({ document: one.document, records: (await decide(one, judgeFor(one.document))).records });
  return outcomes;
}

/** The last judge is fitted on everything, and each of the others without one fold. */
async function fit(all: Prepared[]): Promise<Judge[]> {
  const judges = Array.from({ length: FOLDS + 1 }, (): Judge => ({
    ...committed,
    value: NO_TREES,
    plain: NO_TREES,
    table: NO_TREES,
  }));
  const fitForest = (name: keyof Judge, examples: Example[]): void => {
    const table = tableOf(examples, foldOf);
    writeTable(name, table);
    judges.forEach((judge, fold) => (judge[name] = boost(table, SETTINGS[name], fold)));
    note(`${name} fitted on ${table.groups.length} groups of ${table.isRight.length} rows`);
  };
  const tables = all.map((one) => tableExamples(one));
  fitForest("place", all.flatMap(placeExamples));
  fitForest(
    "row",
    tables.flatMap(({ row }) => row),
  );
  fitForest(
    "cell",
    tables.flatMap(({ cell }) => cell),
  );
  // The last two learn how far to trust the others on layouts that those have not seen.
  const later = { value: [] as Example[], table: [] as Example[] };
  for (const one of all.filter(({ document }) => document.weight > 0)) {
    const { document } = one;
    const judge = judges[foldOf(document.family)]!;
    const { weighed } = await decide({ ...one, document: { ...document, readAgain: undefined } }, judge);
    // Made-up documents are easier than real ones, so they say little of how far to trust a score.
    const share = Math.min(document.weight, 1) ** 3 * (document.set === "sketches" ? 0.3 : 1);
    const weighted = (examples: Example[]): Example[] =>
      examples.map((example) => ({ ...example, weight: example.weight * share }));
    later.value.push(...weighted(valueExamples(one, weighed)));
    later.table.push(...weighted(tableExamples(one, judge).table));
  }
  fitForest("value", later.value);
  const plain = later.value.filter(({ rows: [row] }) => (row!.features as Features).plain);
  fitForest(
    "plain",
    plain.map(({ rows: [row], ...rest }) => ({ ...rest, rows: [{ ...row!, offset: 0 }] })),
  );
  fitForest("table", later.table);
  return judges;
}

const cases: Case[] = [];
for (const given of positionals) {
  const [folder, weight = "0"] = given.split("=") as [string, string?];
  cases.push(...(folder === "sketches" ? loadSketches() : await casesIn(folder, Number(weight), options)));
}
note(`${cases.length} documents loaded`);
const all = cases.map(prepare);
if (options.fit)
  all.push(
    ...all
      .filter(({ document }) => document.set !== "sketches")
      .flatMap(withCopiedForm)
      .map(prepare),
  );
note("read");
if (options.fit) {
  const judges = await fit(all);
  writeJudge(judges[FOLDS]!);
  const isLeftOut = ({ weight, set }: Case): boolean => weight > 0 && set !== "sketches";
  const outcomes = await outcomesOf(all, (document) => judges[isLeftOut(document) ? foldOf(document.family) : FOLDS]!);
  report(outcomes, options.misses ?? false);
  reportCalibration(
    "Scores on documents whose family was left out",
    outcomes.filter(({ document }) => isLeftOut(document) && document.weight > 1),
  );
} else report(await outcomesOf(all, () => committed), options.misses ?? false);
note("done");
await closeReadings();
