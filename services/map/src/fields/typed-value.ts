// Picks a number, date, choice or identifier out of a place.
import type { Field } from "@formwright/contracts/form";
import { CURRENCY } from "@formwright/forms/types/units";
import { findValues, isChoice, isNumber, type Stretch } from "@formwright/forms/values";
import { Excerpt } from "../sheet/excerpt.ts";
import { isUnit } from "@formwright/forms/unit-notes";
import type { Anchor } from "./anchors.ts";
import { type Finding, Rank } from "./finding.ts";
import type { Place } from "./places.ts";
import { HARMLESS_TRAIL, OTHER_SUBJECT, TICK_BOX } from "./vocabulary.ts";

const IN_WORDS = /^[^\d]*$/;
const NOTE_OR_CURRENCY = new RegExp(`[(（][^()（）]*[)）]|(?<![A-Za-z])${CURRENCY}`, "gu");
const CLAUSE_END = /[，；。;]|, |\. [A-Z]/;
const APPROXIMATE = /^\s*(?:大?约|不[超少低高][过于]|approx\w*\.?|about|up to)\s*$/i;

export function typedIn(anchor: Anchor, place: Place, field: Field): Finding | null {
  const finding = isChoice(field) ? choiceIn(anchor, place, field) : figureIn(anchor, place, field);
  if (!finding || anchor.stance !== "sentence") return finding;
  const isUnmistakable = !isChoice(field) && (!isNumber(field) || /[^\d\s.,-]/.test(finding.value[0]!.text));
  if (!isUnmistakable) return null;
  const doubt = OTHER_SUBJECT.test(anchor.lead) ? "The sentence may speak of something else." : finding.doubt;
  return { ...finding, doubt };
}

function choiceIn(anchor: Anchor, { first, following, via }: Place, field: Field): Finding | null {
  const more =
    via === "cell" ? following : following.filter((line) => TICK_BOX.test(line.text) || line.text.startsWith("口"));
  const all = Excerpt.join([first, ...more], "\n");
  const found = findValues(field, all.text);
  if (found.length)
    return {
      value: [
        via === "cell"
          ? all
          : all.slice(
              found[0]!.start && !IS_SPACED.test(all.text.slice(0, found[0]!.start)) ? 0 : found[0]!.start,
              endOfRun(all.text, found.at(-1)!.end),
            ),
      ],
      rank: Rank.labelled,
    };
  return misfit(anchor, { first, via });
}

const IS_SPACED = /\t$/;
const endOfRun = (text: string, from: number): number => from + text.slice(from).search(/[\t\n]|$/);

/** Something of another type in the very place of the value: a person should see it. */
function misfit(anchor: Anchor, { first, via }: Pick<Place, "first" | "via">): Finding | null {
  const isItsPlace = anchor.stance === "label" && (via === "cell" || (via === "line" && anchor.colon));
  return isItsPlace && first.text ? { value: [via === "cell" ? first : first.runs[0]!], rank: Rank.blank - 1 } : null;
}

function figureIn(anchor: Anchor, place: Place, field: Field): Finding | null {
  const all = Excerpt.join([place.first, ...(place.via === "cell" ? place.following : [])], "\n");
  if (place.via === "cell" && !isNumber(field) && findValues(field, all.text.replace(/\s/g, "")).length) {
    return { value: [all], rank: Rank.labelled };
  }
  const wrapped = wrappedValue(place, field);
  if (wrapped) return { value: [wrapped], rank: Rank.labelled };
  const found = findValues(field, all.text);
  if (!found[0]) return misfit(anchor, place);
  const between = all.text.slice(0, found[0].start);

  const isApproximate = APPROXIMATE.test(between);
  if (!isApproximate && !isHarmless(between, field)) return misfit(anchor, place);
  if (field.type === "date") return dateIn(all, found, field);
  if (!isNumber(field)) return { value: [all.slice(found[0].start, found[0].end)], rank: Rank.labelled };
  const finding = numberIn(all, found, place);
  return isApproximate ? { ...finding, doubt: "The amount is only approximate." } : finding;
}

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
  const isPeriod =
    second &&
    /^[\s起始]*(?:[至到~～—–－-]+|to|until|through|bis|au)\s*$/i.test(all.text.slice(first!.end, second.start));
  // With one date, the words around it say which end of the period it is.
  const end = isPeriod ? second.end : endOfRun(all.text, first!.end);
  return { value: [all.slice(isPeriod ? first!.start : 0, end)], rank: Rank.labelled };
}

function numberIn(all: Excerpt, found: Stretch[], place: Place): Finding {
  const clauseEnd = found[0]!.end + all.text.slice(found[0]!.end).search(new RegExp(`${CLAUSE_END.source}|$`));
  const figures = found.filter((one) => one.start < clauseEnd && !IN_WORDS.test(all.text.slice(one.start, one.end)));
  const inRow = figures.filter(
    (one, at) => at === 0 || /^\s*\t\s*$/.test(all.text.slice(figures[at - 1]!.end, one.start)),
  );
  const { start, end } = inRow.at(-1) ?? found[0]!;
  const after = all.slice(end).runs[0];
  const nextCell = place.via === "cell" ? place.region.right[0]?.lines[0] : undefined;
  const unit = [after, nextCell].find((text) => text && isUnit(text.text));
  const isRange = /^\s*(?:[-~～至到]\s*\d|左右|以[上下内])/.test(all.text.slice(end));
  const doubt =
    inRow.length > 1 ? "Several figures follow the label." : isRange ? "The amount is only approximate." : undefined;
  return { value: [all.slice(start, end)], unit, rank: Rank.labelled, doubt };
}
