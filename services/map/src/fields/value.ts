// The value that one printed label leads to.
import type { Field } from "@formwright/contracts/form";
import { statesUnit } from "@formwright/forms/unit-notes";
import { isChoice, isText } from "@formwright/forms/values";
import { heightOf } from "@formwright/page/geometry";
import type { LabelledSheet } from "./anchors.ts";
import { acrossCells } from "./cells.ts";
import { type Anchor, doubted, type Finding, type Place, startsWithValue } from "./finding.ts";
import { placesOf } from "./places.ts";
import { isReference } from "./plan.ts";
import { isAddressLine } from "./postal.ts";
import { Rank } from "./rank.ts";
import { textIn } from "./text-value.ts";
import { isPeriod, typedIn } from "./typed-value.ts";
import { hasContent, TICK_BOX } from "./vocabulary.ts";

export function valueAt(sheet: LabelledSheet, anchor: Anchor, field: Field): Finding | null {
  if (field.type === "boolean" && TICK_BOX.test(anchor.lead.trim().slice(-1))) return boxBefore(anchor);
  const lenient = { ...sheet, allowsColons: true };
  if (field.type === "long_text") return valueIn(lenient, anchor, placesOf(lenient, anchor), field);
  const places = placesOf(sheet, anchor);
  const isSpread =
    places[0]?.via === "cell" && (isPeriod(anchor, field) || (isChoice(field) && TICK_BOX.test(places[0].first.text)));
  const across = isSpread && places[0]!.region.left.includes(anchor.region) ? acrossCells(sheet, anchor) : null;
  const finding = valueIn(sheet, anchor, across ? [across] : places, field);
  if (!isText(field) || finding?.value.length !== 0) return finding;
  // "Title: Water: a survey" is no blank followed by a label "Water", if the words follow closely or have the cell.
  const isClose = ({ via, first }: Place): boolean =>
    via === "cell" || (via === "line" && first.box[0] - anchor.label.box[2] < 2 * heightOf(first.box));
  const whole = valueIn(sheet, anchor, placesOf(lenient, anchor).filter(isClose), field);
  return whole?.value.length
    ? doubted(whole, "The text holds a colon, so it may be another label and its value.")
    : finding;
}

function boxBefore({ region, line, label, lead }: Anchor): Finding {
  const text = region.lines[line]!;
  const end = text.offsets.indexOf(label.start) - (lead.length - lead.trimEnd().length);
  return { value: [text.slice(end - 1, end)], label, rank: Rank.labelled };
}

/** The first of the places that holds a value of the field's type. */
export function valueIn(sheet: LabelledSheet, anchor: Anchor, places: Place[], field: Field): Finding | null {
  const { label, stance } = anchor;
  for (const place of places) {
    const found = isText(field) ? textIn(sheet, anchor, place, field) : typedIn(sheet, anchor, place, field);
    if (!found) continue;
    // An amount under its label may be one row's, so one beside the same label is preferred.
    const isInColumn = field.type === "money" && place.listed !== undefined;
    const rank =
      found.rank +
      (isInColumn ? Rank.general : 0) +
      (stance === "sentence" ? Rank.sentence : stance === "phrase" ? Rank.loose : 0);
    const doubt =
      found.doubt ?? place.doubt ?? (isListed(place, field) ? "The label heads a list of values." : undefined);
    return doubted({ value: found.value, label, unit: found.unit ?? place.unit ?? unitOf(anchor), rank }, doubt);
  }
  const isBlank =
    stance === "label" &&
    (anchor.colon || anchor.region.cell || (field.type === "long_text" && !anchor.rest.text)) &&
    !places.some(({ first }) => hasContent(first.text));
  return isBlank ? { value: [], label, rank: Rank.blank } : null;
}

function isListed({ listed, via, following }: Place, field: Field): boolean {
  if (!listed || via === "cell") return listed ?? false;
  if (!isText(field)) return startsWithValue(following[0]!, field);
  if (isReference(field)) return /\d/.test(following[0]!.text);
  return field.type !== "long_text" && !following.some((line) => isAddressLine(line.text));
}

/** A unit in the label's note, in the label itself, or between the label and the figure. */
export function unitOf({ label, tail, rest }: Anchor): Finding["unit"] {
  const before = rest.slice(0, rest.text.search(/[\d\t]|$/));
  const notes = [tail, ...(/[(（]/.test(label.text) ? [label] : []), ...(before.text.length <= 6 ? [before] : [])];
  return notes.find((note) => statesUnit(note.text));
}
