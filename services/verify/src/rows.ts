// A slot's rows, from all the tables that were proposed for it. No cell is surer than its row.
import { flawOf } from "@formwright/contracts/doubts";
import type { Slot } from "@formwright/contracts/form";
import { isNumber } from "@formwright/forms/values";
import { hasWord } from "@formwright/language/lexicon";
import { mean } from "@formwright/page/geometry";
import type { TableEnd } from "@formwright/page/proposal";
import type { RowFeatures } from "@formwright/reading/features/rows";
import type { CellSpot, RowSpot } from "@formwright/reading/features/table-spot";
import type { Judge } from "@formwright/reading/judge/judge";
import { type RowScore, scoreRows } from "@formwright/reading/judge/rows";
import { joinedText, type Phrase } from "@formwright/reading/view/piece";
import type { Table } from "./examine.ts";
import { findingAt, hearPrintings } from "./fields.ts";
import type { Evidence, Finding, FindingRow } from "./finding.ts";
import { hasInkIn } from "./sighting.ts";
import { sourceOf } from "./source.ts";

interface Judged extends RowScore {
  table: Table;
  row: RowSpot;
  features: RowFeatures;
}

/** A row is offered from this probability, and one that is left out casts doubt from the next. */
export const [LIKELY, POSSIBLE] = [0.3, 0.12];

const [FOOT_LINES, GARBLED] = [4, 0.75];

function cellFinding(evidence: Evidence, { row, cells }: Judged, cell: CellSpot): Finding {
  const own = cells.get(cell);
  if (own) {
    const finding = findingAt(evidence, cell, [], own.score);
    hearPrintings(evidence, finding, []);
    return finding;
  }
  const { wanted, derived, printed, header } = cell;
  const [first] = row.printed.flat();
  const isInked =
    printed.length === 0 && hasInkIn(evidence.record.viewOf(first!.phrase).layout, header.at(-1)!, first!);
  const reading = isInked ? { value: null, flaw: flawOf("place_unread") } : { ...derived, value: null };
  const source = printed.length > 0 ? sourceOf(evidence.record, [], printed) : null;
  return { field: wanted.field, extractor: "rule", pieces: printed, source, readings: [reading], reading, score: 0 };
}

const contentOf = (rows: Judged[]): string => rows.map(({ row }) => joinedText(row.printed.flat())).join();

/** Without a second copy of a closed table, and without a line that only points to the list that follows. */
function withoutRepeats(tables: Judged[][]): Judged[] {
  const closed = new Set<string>();
  const rows = tables.flatMap((own) => {
    const content = contentOf(own);
    if (closed.has(content)) return [];
    if (own[0]?.table.proposed.after.includes("total")) closed.add(content);
    return own;
  });
  const listed = rows.filter(
    ({ row }) =>
      !row.cells.some((cell) => !isNumber(cell.wanted.field) && hasWord("seeList", joinedText(cell.printed))),
  );
  return listed.length > 0 ? listed : rows;
}

/** Whether a table's last row is near the end of its page, with no total, and OCR made little of the next page. */
function mayGoOnUnread({ record }: Evidence, { row, table }: Judged): boolean {
  const { phrase } = row.printed.flat().at(-1)!;
  const view = record.viewOf(phrase);
  const next = record.views[record.views.indexOf(view) + 1];
  const isAtFoot = view.lines.length - phrase.line.index <= FOOT_LINES && !table.proposed.after.includes("total");
  return isAtFoot && next !== undefined && mean(next.phrases.map(({ confidence }) => confidence)) < GARBLED;
}

export function findRows(
  evidence: Evidence,
  slot: Slot,
  all: Table[],
  judge: Judge,
): { rows: FindingRow[]; end?: TableEnd } {
  const tables = all.filter(({ proposed }) => proposed.slot === slot.key);
  const judged = tables.map((table) =>
    scoreRows(table.features, judge).map((scores, at): Judged => ({
      ...scores,
      table,
      row: table.rows[at]!,
      features: table.features[at]!,
    })),
  );
  // Two tables may have been proposed over the same lines.
  const owners = new Map<Phrase, Judged>();
  const phrasesOf = ({ row }: Judged): Phrase[] =>
    row.cells.flatMap(({ pieces }) => pieces.map(({ phrase }) => phrase));
  for (const one of judged.flat().sort((a, b) => b.score - a.score)) {
    if (phrasesOf(one).some((phrase) => (owners.get(phrase) ?? one).table !== one.table)) one.score = 0;
    else for (const phrase of phrasesOf(one)) owners.set(phrase, one);
  }
  const kept = withoutRepeats(judged.map((rows) => rows.filter(({ score }) => score >= LIKELY)));
  const rows = new Map(
    kept.map((one) => [
      one,
      new Map(one.row.cells.map((cell) => [cell.wanted.field.key, cellFinding(evidence, one, cell)])),
    ]),
  );
  const doubtNear = (one: Judged | undefined): void => {
    const finding =
      one &&
      rows
        .get(one)
        ?.values()
        .find(({ reading }) => reading.value !== null);
    if (finding) finding.veto ??= flawOf("line_unplaced");
  };
  let last: Judged | undefined;
  for (const one of judged.flat()) {
    if (rows.has(one)) {
      if (one.row.before.includes("unknown") && last?.table === one.table) doubtNear(one);
      if (
        one.features.row.countsOn === -1 &&
        one.features.row.index !== 0 &&
        one.row.before.length === 0 &&
        one.row.printed.flat()[0]!.phrase.confidence < 1
      )
        for (const finding of rows.get(one)!.values()) finding.veto ??= flawOf("numbers_skip");
      last = one;
    } else if (one.score >= POSSIBLE && one.score < LIKELY) doubtNear(last ?? kept[0]);
  }
  for (const own of judged) {
    const end = own.findLast((one) => rows.has(one));
    if (end && mayGoOnUnread(evidence, end)) doubtNear(end);
  }
  // A table that reaches an unread page may go on there, whatever follows it. So may a header with no rows yet.
  const open = tables.find(
    (table) =>
      table.proposed.end.state === "at_foot" && (table.rows.length === 0 || kept.some((one) => one.table === table)),
  );
  const blank = tables.find(
    ({ rows: own, proposed }) =>
      own.length === 0 && proposed.columns.filter(({ key }) => key).length >= 0.7 * slot.columns.length,
  );
  return { rows: [...rows.values()], end: (open ?? last?.table ?? blank)?.proposed.end };
}
