// What each line under a header is.
import { isText } from "@formwright/forms/values";
import { findWords, hasWord, isWord } from "@formwright/language/lexicon";
import type { LineRole } from "@formwright/page/proposal";
import { valueInCell } from "@formwright/reading/view/cells";
import { isNumberedHeading, looksOf } from "@formwright/reading/view/looks";
import type { PageView } from "@formwright/reading/view/page-view";
import { hasContent, joinedText, type TextLine } from "@formwright/reading/view/piece";
import type { RecordView } from "@formwright/reading/view/record-view";
import { intoColumns } from "./columns.ts";
import type { Column } from "./header.ts";
import type { Naming } from "./naming.ts";
import { isValue, piecesOf, type Token, tokensOn } from "./tokens.ts";

export interface Grid {
  record: RecordView;
  columns: Column[];
  naming: Naming;
  /** The columns that belong to this table, and not to one beside it. */
  own: number[];
  /** The column that numbers the rows. */
  counter?: number;
  /** The lines of small tables inside its rows, as they are met. */
  details: Set<TextLine>;
}

export interface BodyLine {
  view: PageView;
  line: TextLine;
  cells: Token[][];
  /** `figures` could be a row's main line, and `text` a wrapped part of one. `end` says that no rows follow. */
  role: LineRole | "figures" | "text" | "end" | "header";
  /** The columns in which it has a value of the right kind. */
  values: number[];
}

const SUMS = ["total", "subtotal", "finalTotal"] as const;
const MOST_WORDS_BY_VALUE = 2;

export const textIn = (tokens: Token[]): string => joinedText(piecesOf(tokens));
export const holdsText = ({ naming }: Grid, at: number): boolean =>
  naming[at] !== undefined && isText(naming[at].field);

function hasValue({ record, naming, columns }: Grid, cell: Token[], at: number): boolean {
  const field = naming[at]?.field;
  const words = cell.filter(({ kind }) => kind === "word").length;
  if (cell.length === 0 || (field && isText(field))) return false;
  if (!field) return columns[at]!.holdsValues === true && words === 0 && cell.some(isValue);
  // A figure that ends a longer phrase, as a page's number does, is no entry of its own.
  const isOwn = cell.some(
    (token) =>
      token.kind !== "figure" ||
      /[.,]\d/.test(textIn([token])) ||
      token.start === 0 ||
      /\d $/.test(token.phrase.text.slice(0, token.start)) ||
      columns[at]!.holdsValues,
  );
  return isOwn && words <= MOST_WORDS_BY_VALUE && valueInCell(record, field, piecesOf(cell)) !== undefined;
}

function isSum(grid: Grid, cells: Token[][], values: number[]): boolean {
  const texts = piecesOf(grid.own.flatMap((at) => cells[at]!.filter((token) => !isValue(token)))).map((piece) =>
    joinedText([piece]),
  );
  const isCounted = values.some((at) => grid.naming[at] && grid.naming[at].field.type !== "money");
  const startsOrEnds = (text: string): boolean =>
    SUMS.some((concept) =>
      findWords(concept, text).some(
        ({ start, end }) => !hasContent(text.slice(0, start)) || !hasContent(text.slice(end)),
      ),
    );
  return [...texts, texts.join("")].some(
    (text) => SUMS.some((concept) => isWord(concept, text)) || (!isCounted && values.length > 0 && startsOrEnds(text)),
  );
}

function roleOf(grid: Grid, line: TextLine, cells: Token[][], values: number[]): BodyLine["role"] {
  const filled = grid.own.filter((at) => cells[at]!.length > 0);
  const text = filled.map((at) => textIn(cells[at]!)).join(" ");
  const isFurniture =
    line.phrases.some((phrase) => grid.record.isFurniture(phrase) && hasWord("pageNumber", phrase.text)) ||
    (values.length === 0 && filled.length < 3 && line.phrases.every((phrase) => grid.record.isFurniture(phrase)));
  const isPageNumber =
    hasWord("pageNumber", text) &&
    text.split(/\s+/).every((word) => /^\d{1,4}$/.test(word) || isWord("pageNumber", word));
  if (!hasContent(text) || isFurniture || isPageNumber) return "furniture";
  if (hasWord("endOfList", text)) return "end";
  if (hasWord("carried", text)) return "carried";
  if (values.length === 0 && hasWord("continued", text) && looksOf(text).words < 8) return "furniture";
  if (isSum(grid, cells, values)) return "total";
  if (values.length > 0) return "figures";
  if (isNumberedHeading(text) || hasWord("greeting", text)) return "heading";
  const captions = line.phrases.filter(({ text }) => looksOf(text).label >= 0.7 && !/[:：]\s*\S/.test(text));
  if (captions.length >= 3 && captions.length > line.phrases.length / 2) return "header";
  const labels = filled.filter(
    (at) => looksOf(textIn(cells[at]!)).label >= 0.7 && !/[:：]\s*\S/.test(textIn(cells[at]!)),
  );
  const isOverValues = labels.some((at) => grid.columns[at]!.holdsValues);
  return labels.length >= 2 && (isOverValues || labels.length === filled.length) && labels.length > filled.length / 2
    ? "header"
    : "text";
}

/** Whether a line has an entry in every column that the form wants. */
export const isWhole = (grid: Grid, { values, cells, role }: BodyLine): boolean =>
  role === "figures" &&
  grid.own.every((at) => !grid.naming[at] || (holdsText(grid, at) ? cells[at]!.length > 0 : values.includes(at)));

export function bodyLine(grid: Grid, view: PageView, line: TextLine): BodyLine {
  const cells = intoColumns(tokensOn(grid.record, line), grid.columns);
  const values = grid.own.filter((at) => hasValue(grid, cells[at]!, at));
  return { view, line, cells, values, role: roleOf(grid, line, cells, values) };
}
