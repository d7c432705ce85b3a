// From a sheet's labels to the values that they lead to.
import type { Field } from "@formwright/contracts/form";
import { foldLabel } from "@formwright/forms/labels";
import { isNumber } from "@formwright/forms/values";
import { heightOf, overlapX, overlapY } from "@formwright/page/geometry";
import type { Excerpt } from "../sheet/excerpt.ts";
import type { LabelledSheet } from "./anchors.ts";
import { isPastTable } from "./captions.ts";
import { figureUnder, placeAt, signedFigureUnder } from "./crossings.ts";
import { type Anchor, doubted, type Finding } from "./finding.ts";
import { isInContents } from "./places.ts";
import type { FieldTarget, Plan, Wanted } from "./plan.ts";
import { Rank } from "./rank.ts";
import { hasPeerOver, type Head, headOf, headsOf, isAboutOthers, isInGuidance, isSideHead } from "./scopes.ts";
import { isNumbering } from "./stance.ts";
import { unitOf, valueAt, valueIn } from "./value.ts";
import { AMENDED, DOCUMENT_TITLE, SUBJECT_LEAD, TOTAL_ROW } from "./vocabulary.ts";

export type Findings = Map<Wanted, Finding[]>;

/** In text heights: how far under a party's label its "Name:" may stand. */
const NAME_REACH = 4;

export function findLabelled(sheet: LabelledSheet, plan: Plan): Findings {
  const heads = headsOf(sheet, plan);
  const findings: Findings = new Map(plan.wanted.map((wanted) => [wanted, []]));
  const uses = sheet.anchors
    .filter((anchor) => !isInContents(anchor))
    .flatMap((anchor) => anchor.targets.flatMap((target) => (target.kind === "field" ? [{ anchor, target }] : [])));
  for (const { anchor, target } of uses) {
    const finding = findAt(sheet, heads, anchor, target);
    const penalty = target.rank + (anchor.exact ? 0 : Rank.loose);
    if (finding) findings.get(target.wanted)!.push({ ...finding, rank: finding.rank + penalty });
  }
  const scoped = uses.filter(
    ({ anchor, target }) => anchor.stance === "label" && target.within.length && !target.isName,
  );
  for (const [wanted, own] of Map.groupBy(scoped, ({ target }) => target.wanted)) {
    const finding =
      !findings.get(wanted)!.length &&
      byOrder(
        sheet,
        heads,
        plan,
        wanted,
        own.map(({ anchor }) => anchor),
      );
    if (finding) findings.set(wanted, [finding]);
  }
  return findings;
}

const isNamedBy = (head: Head | undefined, words: string[]): boolean =>
  head?.words.some((word) => words.includes(word)) ?? false;

function findAt(sheet: LabelledSheet, heads: Head[], anchor: Anchor, target: FieldTarget): Finding | null {
  const { within, wanted } = target;
  const { field, near } = wanted;
  if (target.isNumber) return isByTitle(anchor) ? valueAt(sheet, { ...anchor, stance: "phrase" }, field) : null;
  if (anchor.stance === "qualified") return findQualified(sheet, anchor, target);
  const own = heads.filter((head) => isNamedBy(head, within));
  const crossing =
    anchor.stance === "label" &&
    (inTotalsRow(sheet, own, anchor, target) ?? atCrossing(sheet, heads, own, anchor, field));
  if (crossing) return crossing;
  const head = within.length || near.length ? headOf(sheet, heads, anchor) : undefined;
  if (within.length && !isNamedBy(head, within)) return null;
  const { box } = anchor.label;
  if (target.isName && (anchor.stance !== "label" || box[1] - head!.box[3] > NAME_REACH * heightOf(box))) return null;
  const finding = valueAt(sheet, anchor, field);
  if (!finding) return null;
  if (isInGuidance(sheet, anchor)) return doubted(finding, "It stands in the notes on how to fill in the form.");
  if (!within.length && (isNamedBy(head, near) ? followsOtherHead(sheet, anchor, near) : isAboutOthers(sheet, anchor)))
    return doubted(finding, "It stands in a section about another party or project.");
  const namesSlot = anchor.targets.some((one) => one.kind === "head" && near.includes(one.word));
  const isElsewhere = near.length > 0 && !isNamedBy(head, near) && !namesSlot;
  return { ...finding, rank: finding.rank + (isElsewhere ? Rank.general : 0) };
}

/** Whether the label's line belongs to a near miss of its slot, as 财务联系人 is of 联系人. */
const followsOtherHead = ({ anchors }: LabelledSheet, { region, line, label }: Anchor, near: string[]): boolean =>
  anchors.some(
    (other) =>
      other.region === region &&
      other.line === line &&
      other.label.start < label.start &&
      other.stance === "qualified" &&
      other.targets.some((one) => one.kind === "head" && near.includes(one.word)),
  );

function isByTitle({ lead, region, line, label }: Anchor): boolean {
  if (lead.trim())
    return (
      DOCUMENT_TITLE.test(lead) &&
      !/,|\d{4}|\b(?:ref|bezug|original|vorige)/i.test(lead) &&
      !/\s\p{Ll}{2}\S*\s*$/u.test(lead)
    );
  const isTitle = ({ text, box }: Excerpt): boolean =>
    text.length <= 20 && DOCUMENT_TITLE.test(text) && overlapX(box, label.box) > -4 * heightOf(box);
  return region.lines.slice(Math.max(line - 2, 0), line + 1).some(({ runs }) => runs.some(isTitle));
}

function isOfSubject({ lead, label }: Anchor): boolean {
  const before = lead.replace(SUBJECT_LEAD, "");
  return before !== lead && isNumbering(before) && /^\p{Script=Han}{3,}(?<![人方]|单位)$/u.test(foldLabel(label.text));
}

/** Words before a label make it another label, unless they name its own party or say that it was amended. */
function findQualified(sheet: LabelledSheet, anchor: Anchor, { within, wanted, isName }: FieldTarget): Finding | null {
  const lead = foldLabel(anchor.lead.replace(/(?:的|['’]s)\s*$/, ""));
  const isOwn = [...within, ...wanted.near].some((word) => (isName ? lead === word : lead.endsWith(word)));
  const isAmended = !within.length && AMENDED.test(anchor.lead);
  const isSubject = !within.length && !isName && isOfSubject(anchor);
  const isSetOut = anchor.colon || !anchor.rest.text || !/\p{L}/u.test(anchor.rest.layout.text[anchor.rest.start - 1]!);
  const finding =
    isOwn || isAmended || isSubject
      ? valueAt(sheet, { ...anchor, stance: isSetOut ? "label" : "phrase" }, wanted.field)
      : null;
  if (finding && isSubject && !isOwn) return { ...finding, rank: finding.rank + Rank.synonym };
  return finding && !isOwn ? { ...finding, amends: finding.rank < Rank.unlabelled } : finding;
}

/** A number whose label heads a column is the figure in the row that `within` names or, without it, the row of totals. */
function inTotalsRow(
  sheet: LabelledSheet,
  own: Head[],
  anchor: Anchor,
  { within, wanted: { field } }: FieldTarget,
): Finding | null {
  const { label, region, rest, colon } = anchor;
  const beside = within.length ? rest : rest.text ? rest : region.right[0]?.lines[0];
  if (!isNumber(field) || colon || /^\W*\d/.test(beside?.text ?? "")) return null;
  const rows = within.length
    ? own
    : sheet.lines
        .filter(({ text, box }) => TOTAL_ROW.test(text) && !isPastTable(sheet, label, box))
        .map((line) => line.runs[0]!);
  const figure = rows
    .filter(({ box }) => box[1] > label.box[3] && box[2] < label.box[0])
    .map(({ box }) => figureUnder(sheet, anchor, box, field))
    .find(Boolean);
  if (figure) return { value: [figure], label, unit: unitOf(anchor), rank: within.length ? Rank.labelled : Rank.loose };
  const signed = within.some((word) => TOTAL_ROW.test(word)) && signedFigureUnder(sheet, anchor, field);
  return signed
    ? doubted({ value: [signed], label, rank: Rank.labelled }, "The word that heads the row of totals was not read.")
    : null;
}

/** Parties that head the columns of a table whose rows are labelled, or the other way round. */
function atCrossing(sheet: LabelledSheet, heads: Head[], own: Head[], anchor: Anchor, field: Field): Finding | null {
  const { box } = anchor.label;
  for (const head of own.filter((one) => one.isBare)) {
    const headsColumn = head.box[3] < box[1] && head.box[0] > box[2] && !hasPeerOver(heads, head, box);
    const headsRow =
      head.box[1] > box[3] &&
      head.box[2] < box[0] &&
      !anchor.colon &&
      !heads.some((other) => overlapY(other.box, box) > 0) &&
      !isSideHead(head);
    const place = headsColumn ? placeAt(sheet, box, head.box) : headsRow ? placeAt(sheet, head.box, box) : null;
    const isApart = place && (overlapX(place.first.box, box) <= 0 || overlapY(place.first.box, box) <= 0);
    const finding = isApart && valueIn(sheet, anchor, [place], field);
    if (finding) return finding;
  }
  return null;
}

/** Where the heads could not be read, parties that share a label are taken to stand in the form's order. */
function byOrder(sheet: LabelledSheet, heads: Head[], plan: Plan, wanted: Wanted, anchors: Anchor[]): Finding | null {
  const parties = plan.wanted.filter(({ field, within }) => within.length && field.label === wanted.field.label);
  if (parties.length < 2 || parties.length !== anchors.length) return null;
  const axis = overlapY(anchors[0]!.label.box, anchors[1]!.label.box) > 0 ? 0 : 1;
  const ordered = anchors.toSorted((a, b) => a.label.box[axis] - b.label.box[axis]);
  const found = ordered.map((anchor) => headOf(sheet, heads, anchor));
  const at = parties.indexOf(wanted);
  const finding = valueAt(sheet, ordered[at]!, wanted.field);
  const isLastLeft = parties.every((party, other) =>
    other === at ? !found[at] : isNamedBy(found[other], party.within),
  );
  return finding && doubted(finding, isLastLeft ? undefined : "The heading that tells the parties apart was not read.");
}
