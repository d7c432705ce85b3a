// Picks a number, date, choice or identifier out of a place.
import type { Field } from "@formwright/contracts/form";
import { foldLabel } from "@formwright/forms/labels";
import { CURRENCY } from "@formwright/forms/types/units";
import { isRate, isUnit, RATE_NOT_TOTAL } from "@formwright/forms/unit-notes";
import { deriveValue, findValues, isChoice, isNumber, type Stretch } from "@formwright/forms/values";
import { runsOf } from "@formwright/page/geometry";
import { Excerpt } from "../sheet/excerpt.ts";
import type { Region } from "../sheet/sheet.ts";
import type { LabelledSheet } from "./anchors.ts";
import { headerOver } from "./crossings.ts";
import { type Anchor, type Finding, type Place, valuesIn } from "./finding.ts";
import { Rank } from "./rank.ts";
import { HARMLESS_TRAIL, OTHER_SUBJECT, TICK_BOX, TOTAL_ROW } from "./vocabulary.ts";

const NOTE_OR_CURRENCY = new RegExp(`[(（][^()（）]*[)）]|(?<![A-Za-z])${CURRENCY}`, "gu");
const CLAUSE_END = /[，；。;]|, |\. [A-Z]|$/;
const CLAUSE = /^\d{1,2}(?:\.\d{1,2}){0,3}[.、．)）]?\s*\p{L}(?:[^\t]{14}|[^\t]*[，。；：])/u;
const SEVERAL_FIGURES = "Several figures follow the label.";
/** Before a date, these make it the start of a count: "30 days from 3 May". */
const TIME_SPAN = /\d\s*(?:days?|weeks?|months?|tagen?|jours|天|个工作日|个月)|之日/i;
/** In "VAT 20% on 500.00  100.00", the first figure is what is taxed. */
const BEFORE_TAX_BASE = /\b(?:on|over|auf|von|sur) $/i;
const ITEM_NUMBER = /^\d{1,2}(?:\.\d{1,2})*[.、．)）\s]/;
const APPROXIMATE = /^\s*(?:大?约|不[超少低高][过于]|approx\w*\.?|about|up to)\s*$/i;

export function typedIn(sheet: LabelledSheet, anchor: Anchor, place: Place, field: Field): Finding | null {
  const finding = isChoice(field) ? choiceIn(anchor, place, field) : figureIn(sheet, anchor, place, field);
  if (!finding || anchor.stance !== "sentence") return finding;
  const isUnmistakable =
    !isChoice(field) && (!isNumber(field) || finding.unit || /[^\d\s.,-]/.test(finding.value[0]!.text));
  if (!isUnmistakable) return null;
  const doubt = OTHER_SUBJECT.test(anchor.lead) ? "The sentence may speak of something else." : finding.doubt;
  return { ...finding, doubt };
}

function choiceIn(anchor: Anchor, place: Place, field: Field): Finding | null {
  const { first, following, via } = place;
  const more = following.filter(({ text }) => via === "cell" || TICK_BOX.test(text) || text.startsWith("口"));
  const all = Excerpt.join([first, ...more], "\n");
  const last = findValues(field, all.text).at(-1);
  if (!last) return misfit(anchor, place);
  return { value: [via === "cell" ? all : all.slice(0, endOfRun(all.text, last.end))], rank: Rank.labelled };
}

const endOfRun = (text: string, from: number): number => from + text.slice(from).search(/[\t\n]|$/);

/** Something of another type in the very place of the value: a person should see it. */
function misfit(anchor: Anchor, { first, via }: Pick<Place, "first" | "via">): Finding | null {
  const isItsPlace = anchor.stance === "label" && (via === "cell" || (via === "line" && anchor.colon));
  return isItsPlace && first.text ? { value: [via === "cell" ? first : first.runs[0]!], rank: Rank.blank - 1 } : null;
}

function figureIn(sheet: LabelledSheet, anchor: Anchor, place: Place, field: Field): Finding | null {
  const all = Excerpt.join([place.first, ...(place.via === "cell" ? place.following : [])], "\n");
  const doubt = field.type === "date" && doubtOfDate(anchor, place, all, field);
  if (doubt) return { value: [all], rank: Rank.labelled, doubt };
  if (place.via === "cell" && !isNumber(field) && findValues(field, all.text.replace(/\s/g, "")).length) {
    return { value: [all], rank: Rank.labelled };
  }
  const wrapped = wrappedValue(place, field);
  if (wrapped) return { value: [wrapped], rank: Rank.labelled };
  const found = findValues(field, all.text);
  if (!found[0]) return misfit(anchor, place);
  if (field.type === "money" && place.via === "under" && numbersClause(all.slice(0, found[0].end), place)) return null;

  // "VAT" also labels the issuer's registration number.
  if (field.means === "invoice.tax" && /^\d[\d -]{7,}$/.test(all.runs[0]!.text)) return null;

  const between = all.text.slice(0, found[0].start).replace(place.via === "under" ? ITEM_NUMBER : "", "");
  const isApproximate = APPROXIMATE.test(between);
  if (!isApproximate && !isHarmless(between, field)) return misfit(anchor, place);
  if (field.type === "date") return dateIn(all, found, field);
  if (!isNumber(field)) return { value: [all.slice(found[0].start, found[0].end)], rank: Rank.labelled };
  const finding = numberIn(sheet, all, found, place, field);
  return isApproximate ? { ...finding, doubt: "The amount is only approximate." } : finding;
}

function doubtOfDate(anchor: Anchor, place: Place, all: Excerpt, field: Field): string | undefined {
  if (isPeriod(anchor, field)) return isLoneDate(all, field) ? "The period shows only one date." : undefined;
  const [date] = findValues(field, all.text);
  if (!date || anchor.stance !== "label") return undefined;
  if (place.isBeside && figuresRightOf(place.region, field).length) return SEVERAL_FIGURES;
  const opensCondition = place.via === "under" && /^[之以]?[前后].*，/.test(all.text.slice(date.end));
  return opensCondition || TIME_SPAN.test(all.text.slice(0, date.start))
    ? "The date is part of a condition."
    : undefined;
}

/** Whether a bare figure opens a sentence, as 1.1 does under the heading "Contract price". */
const numbersClause = ({ text, start }: Excerpt, { region }: Place): boolean =>
  /^[\d.]+$/.test(text) && region.lines.some((line) => line.start === start && CLAUSE.test(line.text));

export const isPeriod = ({ label }: Anchor, { range }: Field): boolean =>
  range?.labels.some((one) => foldLabel(one) === foldLabel(label.text)) ?? false;

const isLoneDate = (text: Excerpt, field: Field): boolean =>
  field.range?.take === "end" &&
  /^[^至到~～]*$/.test(text.text) &&
  valuesIn(text, field)[0]?.text === text.text &&
  deriveValue(field, text.text).value === deriveValue({ ...field, range: undefined }, text.text).value &&
  !deriveValue({ ...field, range: undefined }, text.text).flaw;

function isHarmless(between: string, field: Field): boolean {
  const withoutDate = isNumber(field) && /^\s*(?:due\s+)?(?:on|by)\b[^\t]*\t/i.test(between) ? "" : between;
  return withoutDate.replace(NOTE_OR_CURRENCY, "").replace(HARMLESS_TRAIL, "") === "";
}

/** A date or identifier that the end of the line cuts in two. */
function wrappedValue({ first, following: [next] }: Place, field: Field): Excerpt | null {
  if (!next || isNumber(field) || field.type === "phone") return null;
  const joined = Excerpt.join([first, next], " ");
  const needed = field.range && /[至到~—-]/.test(joined.text) ? 2 : 1;
  if (findValues(field, first.text).length >= needed) return null;
  if (field.type !== "date") {
    const [whole] = findValues(field, first.text + next.text);
    return whole?.start === 0 ? joined.slice(0, whole.end + 1) : null;
  }
  const found = findValues(field, joined.text).slice(0, needed);
  const crosses =
    found.length === needed && found[0]!.start < first.text.length && found.at(-1)!.end > first.text.length;
  return crosses ? joined.slice(found[0]!.start, found.at(-1)!.end) : null;
}

function dateIn(all: Excerpt, [first, second]: Stretch[], field: Field): Finding {
  if (!field.range) return { value: [all.slice(first!.start, first!.end)], rank: Rank.labelled };
  const hasBothEnds =
    second &&
    /^[\s起始]*(?:[至到~～—–－-]+|to|until|through|bis|au)\s*$/i.test(all.text.slice(first!.end, second.start));
  // With one date, the words around it say which end of the period it is.
  const end = hasBothEnds ? second.end : endOfRun(all.text, first!.end);
  return { value: [all.slice(hasBothEnds ? first!.start : 0, end)], rank: Rank.labelled };
}

function numberIn(sheet: LabelledSheet, all: Excerpt, found: Stretch[], place: Place, field: Field): Finding {
  const clauseEnd = found[0]!.end + all.text.slice(found[0]!.end).search(CLAUSE_END);
  const figures = found.filter(({ start, end }) => start < clauseEnd && /\d/.test(all.text.slice(start, end)));
  const [own = found[0]!, ...more] =
    runsOf(figures, (one, last) => /^ *\t\s*$/.test(all.text.slice(last.end, one.start)))[0] ?? [];
  const row = [own, ...more].map(({ start, end }) => all.slice(start, end));
  if (place.via === "cell" && place.isBeside) row.push(...figuresRightOf(place.region, field));
  const before = all.text.slice(0, own.start);
  if (row.length === 2 && field.means === "invoice.tax" && BEFORE_TAX_BASE.test(before))
    return { value: row.slice(1), rank: Rank.labelled };
  if (row.length > 1) return amongFigures(sheet, row, field);
  const after = all.slice(own.end);
  const unit = [
    after.slice(0, after.text.search(/(?<=.)[\s，。；（(,;]|$/)),
    place.via === "cell" ? place.region.right[0]?.lines[0] : undefined,
  ].find((text) => text && isUnit(text.text));
  const isRange = /^(?:[-~～至到]\s*\d|左右|以[上下内])/.test(after.text);
  const doubt = isRange
    ? "The amount is only approximate."
    : isRate(field, before, after.text)
      ? RATE_NOT_TOTAL
      : undefined;
  return { value: row, unit, rank: Rank.labelled, doubt };
}

function figuresRightOf({ right: [next] }: Region, field: Field): Excerpt[] {
  const [line] = next?.lines ?? [];
  const [figure] = line ? valuesIn(line, field) : [];
  return figure && figure.text === line!.text ? [figure, ...figuresRightOf(next!, field)] : [];
}

/** Of several figures in a label's row, the one in the column of totals. */
function amongFigures(sheet: LabelledSheet, row: Excerpt[], field: Field): Finding {
  const headers = row.map((figure) => headerOver(sheet, figure)?.text ?? "");
  const gross = field.means === "invoice.total" ? [/^(?:gross|brutto)/i] : [];
  const totals = [...gross, TOTAL_ROW, /^(?:金\s*额|总\s*额|amount)/i].map((pattern) =>
    row.filter((_, at) => pattern.test(headers[at]!)),
  );
  const value = totals.find((figures) => figures.length === 1);
  return value ? { value, rank: Rank.labelled } : { value: row.slice(-1), rank: Rank.labelled, doubt: SEVERAL_FIGURES };
}
