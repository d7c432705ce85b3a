// From a sheet's labels to the values that they lead to.
import { foldLabel } from "@formwright/forms/labels";
import { isNumber, isText } from "@formwright/forms/values";
import { overlapX, overlapY } from "@formwright/page/geometry";
import { statesUnit } from "@formwright/forms/unit-notes";
import type { Anchor, LabelledSheet } from "./anchors.ts";
import { figureUnder, signedFigureUnder } from "./crossings.ts";
import { doubted, type Finding, Rank } from "./finding.ts";
import { inCell, type Place, placesOf } from "./places.ts";
import type { Plan, Wanted } from "./plan.ts";
import { type Head, headsOf, rowsHeadedBy, scopeOf } from "./scopes.ts";
import { textIn } from "./text-value.ts";
import { typedIn } from "./typed-value.ts";
import { AMENDED, TICK_BOX, TOTAL_ROW } from "./vocabulary.ts";

export type Findings = Map<Wanted, Finding[]>;

export function findLabelled(sheet: LabelledSheet, plan: Plan): Findings {
  const heads = headsOf(sheet, plan);
  const findings: Findings = new Map(plan.wanted.map((wanted) => [wanted, []]));
  const unscoped = new Map<Wanted, Anchor[]>();
  for (const anchor of sheet.anchors) {
    for (const target of anchor.targets) {
      if (target.kind !== "field") continue;
      const { wanted } = target;
      for (const finding of findAt(sheet, heads, anchor, wanted)) {
        const rank = finding.rank + target.rank + (anchor.exact ? 0 : Rank.loose);
        findings.get(wanted)!.push({ ...finding, rank });
      }
      if (wanted.within.length && anchor.stance === "label")
        unscoped.set(wanted, [...(unscoped.get(wanted) ?? []), anchor]);
    }
  }
  for (const [wanted, anchors] of unscoped) {
    if (!findings.get(wanted)!.length) findings.set(wanted, byOrder(sheet, heads, plan, wanted, anchors));
  }
  return findings;
}

function findAt(sheet: LabelledSheet, heads: Head[], anchor: Anchor, wanted: Wanted): Finding[] {
  const { field, within, near } = wanted;
  if (anchor.stance === "qualified") return findQualified(sheet, anchor, wanted);
  const crossing = atCrossing(sheet, heads, anchor, wanted);
  if (crossing.length) return crossing;
  const scope = within.length || near.length ? scopeOf(sheet, heads, anchor) : null;
  const isIn = (words: string[]): boolean => scope?.some((word) => words.includes(word)) ?? false;
  if (within.length && !isIn(within)) return [];
  const finding = valueAt(sheet, anchor, field);
  const namesSlot = anchor.targets.some((target) => target.kind === "head" && near.includes(target.word));
  const isElsewhere = near.length > 0 && !isIn(near) && !namesSlot;
  return finding ? [{ ...finding, rank: finding.rank + (isElsewhere ? Rank.general : 0) }] : [];
}

/** Words before a label make it another label, unless they name its own party or say that it was amended. */
function findQualified(sheet: LabelledSheet, anchor: Anchor, { field, within, near }: Wanted): Finding[] {
  const lead = foldLabel(anchor.lead.replace(/(?:的|['’]s)\s*$/, ""));
  const isOwn = [...within, ...near].some((word) => lead.endsWith(word));
  const isAmended = AMENDED.test(anchor.lead);
  const finding = isOwn || isAmended ? valueAt(sheet, { ...anchor, stance: "label" }, field) : null;
  if (!finding) return [];
  return [isOwn ? finding : { ...finding, amends: finding.rank < Rank.unlabelled }];
}

function atCrossing(sheet: LabelledSheet, heads: Head[], anchor: Anchor, { field, within }: Wanted): Finding[] {
  if (anchor.stance !== "label") return [];
  const { label, region } = anchor;
  if (isNumber(field) && !anchor.colon && !/^\W*\d/.test(anchor.rest.text)) {
    const rows = rowsHeadedBy(sheet, heads, within, anchor);
    const isHeader = within.length || !/^\W*\d/.test(region.right[0]?.lines[0]?.text ?? "");
    const figure = isHeader && rows.map((row) => figureUnder(sheet, anchor, row, field)).find(Boolean);
    if (figure)
      return [{ value: [figure], label, unit: unitOf(anchor), rank: within.length ? Rank.labelled : Rank.loose }];
  }
  const signed =
    isNumber(field) && within.some((word) => TOTAL_ROW.test(word)) && !anchor.colon
      ? signedFigureUnder(sheet, anchor, field)
      : undefined;
  if (signed)
    return [
      doubted({ value: [signed], label, rank: Rank.labelled }, "The word that heads the row of totals was not read."),
    ];
  const column = heads.find(
    (head) =>
      head.words.some((word) => within.includes(word)) &&
      head.region.cell &&
      head.region.box[0] >= region.box[2] - 1 &&
      head.box[3] < label.box[1] &&
      head.region.cell.rowSpan === 1,
  );
  if (
    !column ||
    !region.cell ||
    anchor.rest.text ||
    heads.some(
      (head) => head.region.cell && overlapY(head.box, column.box) > 0 && overlapX(head.region.box, label.box) > 0,
    )
  )
    return [];
  let cell = region.right[0];
  while (cell && overlapX(cell.box, column.box) <= 0) cell = cell.right[0];
  const finding = cell && valueIn(sheet, anchor, [inCell(sheet, cell)], field);
  return finding ? [finding] : [];
}

/** Where the heads could not be read, parties that share a label are taken to stand in the form's order. */
function byOrder(sheet: LabelledSheet, heads: Head[], plan: Plan, wanted: Wanted, anchors: Anchor[]): Finding[] {
  const parties = plan.wanted.filter(({ field, within }) => within.length && field.label === wanted.field.label);
  if (parties.length < 2 || parties.length !== anchors.length) return [];
  const isSideBySide = overlapY(anchors[0]!.label.box, anchors[1]!.label.box) > 0;
  const ordered = anchors.toSorted((a, b) => a.label.box[isSideBySide ? 0 : 1] - b.label.box[isSideBySide ? 0 : 1]);
  const finding = valueAt(sheet, ordered[parties.indexOf(wanted)]!, wanted.field);
  const othersAgree = parties.every(
    (party, at) => party === wanted || scopeOf(sheet, heads, ordered[at]!)?.some((word) => party.within.includes(word)),
  );
  const isUnheaded = !scopeOf(sheet, heads, ordered[parties.indexOf(wanted)]!);
  const doubt = othersAgree && isUnheaded ? undefined : "The heading that tells the parties apart was not read.";
  return finding ? [doubted(finding, doubt)] : [];
}

function valueAt(sheet: LabelledSheet, anchor: Anchor, field: Wanted["field"]): Finding | null {
  const line = anchor.region.lines[anchor.line]!;
  if (field.type === "boolean" && TICK_BOX.test(anchor.lead.trim().slice(-1))) {
    const box = line.offsets.indexOf(anchor.label.start) - (anchor.lead.length - anchor.lead.trimEnd().length) - 1;
    return { value: [line.slice(box, box + 1)], label: anchor.label, rank: Rank.labelled };
  }
  return valueIn(sheet, anchor, placesOf(sheet, anchor), field);
}

function valueIn(sheet: LabelledSheet, anchor: Anchor, places: Place[], field: Wanted["field"]): Finding | null {
  const { label } = anchor;
  for (const place of places) {
    const found = isText(field) ? textIn(sheet, anchor, place, field) : typedIn(anchor, place, field);
    if (!found) continue;
    const rank = found.rank + (anchor.stance === "sentence" ? Rank.sentence : 0);
    const doubt = found.doubt ?? place.doubt ?? (place.listed ? "The label heads a list of values." : undefined);
    return doubted({ ...found, label, unit: found.unit ?? unitOf(anchor), rank, doubt: undefined }, doubt);
  }
  const isBlank =
    anchor.stance === "label" &&
    (anchor.colon || anchor.region.cell) &&
    places.every((place) => !/[\p{L}\p{N}]/u.test(place.first.text));
  return isBlank ? { value: [], label, rank: Rank.blank } : null;
}

function unitOf({ label, tail, rest }: Anchor): Finding["unit"] {
  return [tail, label, rest.slice(0, rest.text.search(/[\d\t]|$/))].find(
    (text, at) => statesUnit(text.text) && (at !== 1 || /[(（]/.test(text.text)) && (at !== 2 || text.text.length <= 6),
  );
}
