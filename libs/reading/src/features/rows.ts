// What the judge knows of a table's rows: how the headers fit, and how each row compares with the others.
import { isText } from "@formwright/forms/values";
import { hasWord } from "@formwright/language/lexicon";
import { median, mean } from "@formwright/page/geometry";
import { headerFit, headerText } from "../labels/headers.ts";
import type { Plan } from "../labels/wanted.ts";
import { headingOver } from "../view/captions.ts";
import { looksOf } from "../view/looks.ts";
import { gapDown } from "../view/page-view.ts";
import { boxOfAll, joinedText, styleAt, textOf } from "../view/piece.ts";
import { type RecordView } from "../view/record-view.ts";
import { type Features, picked } from "./spot.ts";
import type { CellSpot, RowSpot, TableSpot } from "./table-spot.ts";
import { isNear, numberIn, ofCell, share, styleOf } from "./cells.ts";

/** Whether some two numbers of the row multiply to a third, or the cell and the balance before give the next. */
function arithmeticOf(row: RowSpot, last: RowSpot | undefined): { product: number; balances: boolean } {
  const numbers = row.cells.map(numberIn).filter((value) => !Number.isNaN(value));
  const [quantity, price, amount] = (["line.quantity", "line.unit_price", "line.amount"] as const).map((meaning) => {
    const cell = row.cells.find(({ wanted }) => wanted.meaning === meaning);
    return cell ? numberIn(cell) : Number.NaN;
  }) as [number, number, number];
  const before = last?.cells.map(numberIn) ?? [];
  const steps = row.cells.map((cell, at) => numberIn(cell) - before[at]!);
  return {
    product: Number.isNaN(quantity * price * amount) ? 0 : isNear(quantity * price, amount) ? 1 : -1,
    balances:
      steps.some(
        (step, at) =>
          step !== 0 &&
          [...row.cells.map(numberIn), ...before].some(
            (value, other) => other % steps.length !== at && isNear(step, value),
          ),
      ) && numbers.length > 1,
  };
}

function ofTable(record: RecordView, plan: Plan, table: TableSpot, all: TableSpot[]): Features {
  const { title, columns } = plan.tables.find(({ slot }) => slot.key === table.proposed.slot)!;
  const fitsOf = ({ rows }: TableSpot): number[] =>
    rows[0]?.cells.map(({ wanted, header }) => headerFit(wanted, header).score) ?? [];
  const coverageOf = (one: TableSpot): number => fitsOf(one).reduce((sum, fit) => sum + fit, 0) / columns.length;
  const titlesOf = ({ headers }: TableSpot): string[] => {
    const { phrase } = headers.flat().reduce((a, b) => (b.phrase.line.index < a.phrase.line.index ? b : a));
    const view = record.viewOf(phrase);
    const near = view.lines
      .slice(Math.max(phrase.line.index - 2, 0), phrase.line.index + 1)
      .flatMap(({ phrases }) => phrases);
    return [headingOver(view, phrase)?.text ?? "", ...near.map(({ text }) => text)];
  };
  const titleFit = (one: TableSpot): number => Math.max(...titlesOf(one).map((text) => title.fit(text).score));
  const spelling = (one: TableSpot): string => one.headers.map(headerText).join();
  const rivals = all
    .filter((one) => one !== table && one.rows.length > 0 && one.proposed.slot === table.proposed.slot)
    .slice(0, 20);
  const earlier = all
    .slice(0, all.indexOf(table))
    .findLast((one) => one.rows.length > 0 && one.proposed.slot === table.proposed.slot);
  const others = all.filter(
    (one) =>
      one.proposed.slot !== table.proposed.slot &&
      one.headers.flat().some(({ phrase }) => phrase === table.headers[0]![0]?.phrase),
  );
  const titles = titlesOf(table);
  return {
    coverage: coverageOf(table),
    named: fitsOf(table).length,
    namedShare: fitsOf(table).length / columns.length,
    printedShare: fitsOf(table).length / table.headers.length,
    leastFit: Math.min(...fitsOf(table)),
    headerLabels: mean(table.headers.map((header) => looksOf(headerText(header)).label)),
    headerColons: share(table.headers, (header) => /[:：]/.test(headerText(header))),
    titleFit: titleFit(table),
    titleContrary: hasWord("otherPeriod", titles[0]!) || hasWord("otherParty", titles[0]!),
    titleContinued: titles.some((text) => hasWord("continued", text)),
    rivals: rivals.length,
    rivalCoverage: Math.max(0, ...rivals.map(coverageOf)) - coverageOf(table),
    rivalTitle: Math.max(0, ...rivals.map(titleFit)) - titleFit(table),
    otherSlot:
      Math.max(0, ...others.map((one) => mean(fitsOf(one)) * fitsOf(one).length)) -
      mean(fitsOf(table)) * fitsOf(table).length,
    twinsOnPage: rivals.filter(
      (one) =>
        spelling(one) === spelling(table) &&
        one.headers[0]![0]?.phrase.page === table.headers[0]![0]?.phrase.page &&
        one.headers[0]![0]?.phrase.line !== table.headers[0]![0]?.phrase.line,
    ).length,
    repeatsHeader: earlier !== undefined && spelling(earlier) === spelling(table),
    afterClosed: earlier?.proposed.after.includes("total"),
    rows: table.rows.length,
    fullShare: share(table.rows.slice(0, 8), ({ cells }) => cells.every(({ pieces }) => pieces.length > 0)),
    firstLeftOver: table.rows[0]!.cells.filter(
      ({ pieces, printed }) => joinedText(pieces).length < joinedText(printed).length,
    ).length,
    mostRows: Math.max(0, ...rivals.map(({ rows }) => rows.length)) - table.rows.length,
    endsInTotal: table.proposed.after[0] === "total",
    knownLanguage: record.isLanguageKnown,
  };
}

/** What a cell's judge is told of its row. */
const FOR_CELLS =
  "coverage rows product productShare balances balanceShare valued lacksUsual cuts linesBefore typedMisfits knownLanguage".split(
    " ",
  );

export interface RowFeatures {
  row: Features;
  /** For each of the row's cells that has a value. */
  cells: Map<CellSpot, Features>;
}

export function rowFeatures(record: RecordView, plan: Plan, table: TableSpot, all: TableSpot[]): RowFeatures[] {
  const { rows } = table;
  if (rows.length === 0) return [];
  const whole = ofTable(record, plan, table, all);
  const styles = rows[0]!.cells.map((_, at) =>
    styleOf(
      record,
      rows.map(({ cells }) => cells[at]!),
    ),
  );
  const boxes = rows.map(({ printed }) => boxOfAll(printed.flat()));
  const pageOf = (at: number): number | undefined =>
    (at < 0 ? table.headers.flat()[0] : rows[at]!.printed.flat()[0])?.phrase.page;
  const size = record.viewOf(table.headers.flat()[0]!.phrase).size;
  const gaps = boxes.map((box, at) =>
    pageOf(at) === pageOf(at - 1) ? gapDown(boxes[at - 1] ?? boxOfAll(table.headers.flat()), box, size) : 0,
  );
  const [usualGap, usualCount] = [
    median(gaps),
    median(rows.map(({ printed }) => printed.filter((cell) => cell.length > 0).length)),
  ];
  const sums = rows.map((row, at) => arithmeticOf(row, rows[at - 1]));
  const summed = Math.max(0, ...styles.map((style) => style.summed));
  const shared = {
    productShare: mean(sums.map(({ product }) => product)),
    balanceShare: share(sums, ({ balances }) => balances),
  };
  const passed = { total: 0, unknown: 0, heading: 0 };
  const running = styles.map(() => 0);
  return rows.map((row, index) => {
    for (const role of ["total", "unknown", "heading"] as const)
      passed[role] += row.before.filter((one) => one === role).length;
    const valued = row.cells.filter(({ pieces, derived }) => pieces.length > 0 && derived.value !== null);
    const cells = new Map(
      valued.map((cell) => [cell, ofCell(record, table, cell, styles[row.cells.indexOf(cell)]!, index)]),
    );
    const text = joinedText(row.printed.flat().filter((piece) => looksOf(textOf(piece)).isWordy));
    const [texts, typed] = [true, false].map((wantsText) =>
      row.cells.filter(({ wanted }) => isText(wanted.field) === wantsText),
    ) as [CellSpot[], CellSpot[]];
    const measure = (name: string): number[] => [...cells.values()].map((features) => Number(features[name]));
    const isSum =
      index > 0 &&
      row.cells.some(
        (cell, at) =>
          cell.wanted.field.type === "money" &&
          running[at] !== 0 &&
          isNear(numberIn(cell), running[at]!) &&
          (index > 1 || valued.length < rows[0]!.cells.filter(({ pieces }) => pieces[0]).length),
      );
    row.cells.forEach((cell, at) => (running[at]! += numberIn(cell) || 0));
    const [first, previous] = [row.printed.flat()[0]!, rows[index - 1]?.printed.flat()[0] ?? table.headers.flat()[0]!];
    const [number, lastNumber] = [row, rows[index - 1]].map((one) =>
      table.proposed.columns[0]!.key || !one ? Number.NaN : Number(joinedText(one.printed[0]!) || Number.NaN),
    );
    const features: Features = {
      ...whole,
      ...shared,
      ...sums[index],
      index,
      fromEnd: rows.length - 1 - index,
      valued: valued.length / row.cells.length,
      textValued: texts.length > 0 ? share(texts, (cell) => valued.includes(cell)) : -1,
      typedValued: typed.length > 0 ? share(typed, (cell) => valued.includes(cell)) : -1,
      typedMisfits: typed.filter(
        (cell) => cell.printed.length > 0 && cell.derived.flaw?.reason !== "blank" && !valued.includes(cell),
      ).length,
      lacksUsual: Math.max(0, ...row.cells.map((cell, at) => (valued.includes(cell) ? 0 : styles[at]!.filled))),
      countToUsual: row.printed.filter((cell) => cell.length > 0).length - usualCount,
      allZero: typed.every((cell) => !numberIn(cell) && cell.wanted.field.type !== "date") && typed.length > 0,
      cuts: measure("cut").filter(Boolean).length,
      misfits: measure("isOtherType").filter(Boolean).length + measure("suitsLabel").filter((suit) => suit < 0).length,
      leftOvers: measure("leftOver").filter(Boolean).length,
      mostOffColumn: Math.max(0, ...measure("offColumn")),
      mostOffHeader: Math.max(0, ...measure("offHeader")),
      mostDigitsOff: Math.max(0, ...measure("digitsToColumn")),
      otherFonts: mean(measure("otherFont")),
      bold: share(valued, ({ pieces }) => styleAt(pieces[0]!).isBold),
      gap: gaps[index],
      gapToUsual: gaps[index]! - usualGap,
      newPage: pageOf(index) !== pageOf(index - 1),
      leavesGrid:
        previous.phrase.cell !== undefined &&
        first.phrase.page === previous.phrase.page &&
        first.phrase.cell?.siblings !== previous.phrase.cell.siblings,
      inGrid: first.phrase.cell !== undefined,
      linesBefore: row.before.length,
      totalsPassed: passed.total,
      unknownPassed: passed.unknown,
      headingsPassed: passed.heading,
      afterTotal: row.before.includes("total"),
      beforeTotal: (rows[index + 1]?.before ?? table.proposed.after)[0] === "total",
      summed: summed === 0 ? 0 : summed > index ? 1 : -1,
      isSum,
      countsOn: Number.isNaN(number! - lastNumber!) ? 0 : number! - lastNumber! === 1 ? 1 : -1,
      saysSum: (["total", "subtotal", "finalTotal", "carried"] as const).some((concept) => hasWord(concept, text)),
      saysPayment: (["tax", "tender", "change", "discount", "rounding"] as const).some((concept) =>
        hasWord(concept, text),
      ),
      label: looksOf(text).label,
      colons: text.match(/[:：]/g)?.length ?? 0,
      sentence: looksOf(text).sentence,
      contact: looksOf(text).isContact,
      furniture: row.printed.flat().some(({ phrase }) => record.isFurniture(phrase)),
    };
    const ofRow = picked(FOR_CELLS, features);
    for (const own of cells.values())
      Object.assign(own, ofRow, {
        linesAfter: (rows[index + 1]?.before ?? table.proposed.after).findIndex((role) => role !== "total") === 0,
      });
    return { row: features, cells };
  });
}
