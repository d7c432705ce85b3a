// Values that their own shape gives away: a token that fits a pattern, or the only date of a document.
import type { Field } from "@formwright/contracts/form";
import { labelsOf } from "@formwright/forms/labels";
import { deriveValue, findValues, isText } from "@formwright/forms/values";
import { Excerpt } from "../sheet/excerpt.ts";
import type { Sheet } from "../sheet/sheet.ts";
import type { Finding } from "./finding.ts";
import { Rank } from "./rank.ts";
import { TICK_BOX } from "./vocabulary.ts";

const OTHER_DATE =
  /(?:due|valid|expir\w*|exp|ends|until|till|before|by|from|since|deliver\w*|ship\w*|birth|period|effective|liefer\w*|fällig|\bbis|échéance|livraison|verval\w*|有效期?|到期|截止|出生|至)[^\d\t]{0,12}\t?$/i;
/** "Invoice no. 7 of 3 May". */
const AFTER_NUMBER = /(?:invoice|rechnung|gutschrift|facture|factuur).*\d\S*\s+(?:dated|of|vom|du|van)\s+$/i;
/** A till stamps its own date with the time. */
const TIME = /^[\s,]*(?:\(\w+\)\s*)?\d\d?:\d\d/;
const AFTER_LABEL = /\p{L}[.\s]*[:：]\s*$/u;

const REACH = 100;

interface Printing {
  value: Excerpt;
  /** What precedes and follows it on its line. */
  lead: string;
  trail: string;
}

export function printingsIn(sheets: Sheet[], field: Field): Printing[] {
  return sheets.flatMap(({ lines }) =>
    lines.flatMap((line) =>
      findValues(field, line.text).map(({ start, end }) => ({
        value: line.slice(start, end),
        lead: line.text.slice(Math.max(start - REACH, 0), start),
        trail: line.text.slice(end, end + REACH),
      })),
    ),
  );
}

const isDocumentDate = (field: Field): boolean =>
  field.type === "date" &&
  !field.within &&
  (field.means === "invoice.date" ||
    labelsOf(field).some((label) => /^(?:date|datum|日期|时间|交易时间)$/i.test(label)));

/** A row of boxes whose names are the field's options. */
function findTicked(sheets: Sheet[], field: Field, isTaken: (value: Excerpt) => boolean): Finding[] {
  const names = field.options!.map(({ value, label = value }) => label);
  const rows = sheets
    .flatMap(({ lines }) => lines.filter(({ text }) => TICK_BOX.test(text)))
    .flatMap((line) => {
      const boxed = line.runs.filter(({ text }) => TICK_BOX.test(text) && names.some((name) => text.includes(name)));
      const row = boxed.length && boxed[0] === line.runs[0] ? Excerpt.join(boxed, "\t") : undefined;
      return row &&
        !/[:：]/.test(row.text) &&
        !isTaken(row) &&
        names.filter((name) => row.text.includes(name)).length > 1
        ? [row]
        : [];
    });
  const isYesOrNo = names.every((name) => /^(?:[是否有无]|yes|no)$/i.test(name));
  return rows.length === 1 && !isYesOrNo ? [{ value: rows, rank: Rank.unlabelled }] : [];
}

/** `isTaken` tells what a label has already given to some field. */
export function findUnlabelled(sheets: Sheet[], field: Field, isTaken: (value: Excerpt) => boolean): Finding[] {
  if (field.type === "enum") return findTicked(sheets, field, isTaken);
  const byPattern = isText(field) && field.pattern !== undefined && !field.within;
  if (!byPattern && !isDocumentDate(field)) return [];
  const printings = printingsIn(sheets, field).filter(
    ({ value, lead }) =>
      !isTaken(value) && (byPattern ? !AFTER_LABEL.test(lead) : !OTHER_DATE.test(lead) && !/^\d+$/.test(value.text)),
  );
  const dated = printings.filter(({ lead, trail }) => !byPattern && (AFTER_NUMBER.test(lead) || TIME.test(trail)));
  const [first] = dated.length ? dated : printings;
  if (!first) return [];
  const distinct = new Set((dated.length ? dated : printings).map(({ value }) => deriveValue(field, value.text).value));
  const doubt =
    distinct.size > 1
      ? "It has no label, and other values would fit as well."
      : /^\d+$/.test(first.value.text)
        ? "It has no label, and is only a number of the right length."
        : undefined;
  return [{ value: [first.value], rank: Rank.unlabelled, doubt }];
}
