// Where the unit of a column's numbers is stated: in its header, or in a note by the table.
import { refersBack, statesUnit, unitNotesIn } from "@formwright/forms/unit-notes";
import { centreY } from "@formwright/page/geometry";
import { boxOfSpan, type Span } from "@formwright/page/layout";
import type { Column, Header } from "./model.ts";
import { sideCellOf } from "./ruled-body.ts";
import { type Piece, type Sheet, sliceOf, spansOf, textOf } from "./sheet.ts";
import { NUMBERED_HEADING } from "./vocabulary.ts";

export interface StatedUnit {
  unit: Span[];
  doubt?: string;
}

/** The unit in brackets that ends a title: 设备清单（万元）. */
function unitOfTitle(title: Piece[]): Span[] {
  const bracketed = /[(（][^()（）\d]*[)）]$/.exec(textOf(title));
  return bracketed && statesUnit(bracketed[0]) ? spansOf(sliceOf(title, bracketed.index, Infinity)) : [];
}

function sideLabelOf(header: Header): Piece[] {
  const side = sideCellOf(header);
  return side ? header.sheet.piecesIn(side) : [];
}

/** A note under the table that says it is about what stands above, with no other table or section between them. */
function footnoteOf({ sheet: { layout, lines, tables }, box }: Header): Span[] {
  const sections = lines.filter((line) => NUMBERED_HEADING.test(textOf(line))).map((line) => line[0]!);
  const limit = Math.min(...[...tables, ...sections].map((one) => one.box[1]).filter((top) => top > box[3]));
  const isUnder = (y: number): boolean => y > box[3] && y < limit;
  return unitNotesIn(layout)
    .filter((note) => refersBack(layout, note.start) && isUnder(centreY(boxOfSpan(layout, note))))
    .slice(0, 1);
}

/** The last note before a table. It is surely the table's if no other table or section comes between them. */
function noteFor(header: Header, sheets: Sheet[]): StatedUnit {
  const caption = header.sheet.lines.findLast((line) => line[0]!.box[3] <= header.box[1]) ?? [];
  const titled = [sideLabelOf(header), caption].map(unitOfTitle).find((unit) => unit.length > 0);
  if (titled) return { unit: titled };
  const marks = sheets.slice(0, sheets.indexOf(header.sheet) + 1).flatMap((sheet) => {
    const { layout, lines, tables } = sheet;
    const isOwn = sheet === header.sheet;
    const found = [
      ...unitNotesIn(layout).map((note) => ({ kind: "note", note, top: centreY(boxOfSpan(layout, note)) })),
      ...lines.flatMap((line) =>
        NUMBERED_HEADING.test(textOf(line))
          ? [
              { kind: "section" },
              ...unitOfTitle(line)
                .slice(0, 1)
                .map((note) => ({ kind: "note", note })),
            ].map((mark) => ({ ...mark, top: line[0]!.box[1] }))
          : [],
      ),
      ...tables.map(({ box }) => ({ kind: "table", top: box[3] })),
    ] as { kind: string; top: number; note?: Span }[];
    const limit = isOwn ? (header.grid ? header.box[1] + 1 : header.box[3]) : Infinity;
    return found.filter(({ top }) => top < limit && top >= (lines[0]?.[0]!.box[1] ?? 0)).sort((a, b) => a.top - b.top);
  });
  const at = marks.findLastIndex(({ note }) => note);
  if (at < 0) return { unit: footnoteOf(header) };
  const [unit, since] = [[marks[at]!.note!], marks.slice(at + 1)];
  if (since.length === 0) return { unit };
  const isInSection = marks.slice(0, at).some(({ kind }) => kind === "section");
  if (isInSection && since.some(({ kind }) => kind === "section")) return { unit: [] };
  const isForAll = !isInSection && since[0]!.kind === "section";
  return isForAll
    ? { unit }
    : { unit, doubt: "The unit is stated above another table, and may not apply to this one." };
}

export function unitFinder(header: Header, sheets: Sheet[]): (column: Column) => StatedUnit {
  let note: StatedUnit | undefined;
  const stated = new Map<Column, StatedUnit>();
  const find = ({ field, holds, label, above }: Column): StatedUnit => {
    if (holds !== "number") return { unit: [] };
    const own = [label, above].find((pieces) => statesUnit(textOf(pieces)));
    if (own) return { unit: spansOf(own) };
    return field?.type === "money" ? (note ??= noteFor(header, sheets)) : { unit: [] };
  };
  return (column) => stated.get(column) ?? stated.set(column, find(column)).get(column)!;
}
