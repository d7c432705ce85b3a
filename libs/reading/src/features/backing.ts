// How far the page itself backs a place that a model points at, where no reader is sure of it.
import { isChoice, isNumber, isText } from "@formwright/forms/values";
import { findWords, hasWord } from "@formwright/language/lexicon";
import type { Plan } from "../labels/wanted.ts";
import { lineAfter } from "../view/entries.ts";
import { looksOf } from "../view/looks.ts";
import { ENDS_IN_COLON, hasContent, textAfter, textBefore } from "../view/piece.ts";
import type { RecordView } from "../view/record-view.ts";
import { optionsIn } from "../view/ticks.ts";
import { otherFit, partyOf } from "./labels.ts";
import { nearestOn, type Spot } from "./spot.ts";

/** The probability that such a place is right, before the model's word. */
export const BACKING = { contradicted: 0.01, bare: 0.15, plausible: 0.45, labelled: 0.6 };

const [GOOD_FIT, WHOLE] = [0.6, 0.8];

/** Whether a text is cut out of a longer name or entry, or holds more than one. */
function isMiscut(record: RecordView, plan: Plan, { wanted, pieces, text }: Spot, isEntry: boolean): boolean {
  const [before, after] = [textBefore(pieces[0]!), textAfter(pieces.at(-1)!)];
  if (
    wanted.sort !== "prose" &&
    (/[:：]/.test(text) || otherFit(plan, wanted, text) > WHOLE || wanted.wording.fit(text).isExact)
  )
    return true;
  const isLabelNext = /^[\s,，;；]*[^\s:：,，]{1,12}(?: \S+)?[:：]/.test(after);
  if (isEntry && !isLabelNext && hasContent(after.split(/[。;；]/)[0]!) && !hasWord("signHere", after)) return true;
  const goesOn = hasContent(after) ? after : (lineAfter(record, pieces.at(-1)!)?.text ?? "");
  const isLinked = (concept: "wordBefore" | "wordAfter", side: string): boolean =>
    findWords(concept, side).some(({ start, end }) => (concept === "wordAfter" ? start === 0 : end === side.length));
  const isInName =
    /^\p{Lu}/u.test(text) && (/(?:^|[^.] )\p{Lu}\S*[^\s.:,] $/u.test(before) || /^,? \p{Lu}/u.test(after));
  const [left, right] = [
    /\p{Script=Han}$/u.test(before) && /^\p{Script=Han}/u.test(text),
    /\p{Script=Han}$/u.test(text) && /^[\p{Script=Han}\d]/u.test(goesOn),
  ];
  const isWrapped = !hasContent(after) && looksOf(pieces.at(-1)!.phrase.text).sentence < 0.3;
  const endsWell = looksOf(text).organisation === 2 || isWrapped || isLinked("wordAfter", goesOn);
  return (
    (isInName && !isLabelNext) ||
    /[\w-]$/.test(before) ||
    (left && !isLinked("wordBefore", before)) ||
    (right && !endsWell)
  );
}

/** Whether a text that has no label is of the sort that the field asks for. */
function suits({ wanted: { sort, field }, text, pieces }: Spot): boolean {
  const looks = looksOf(text);
  const isAlone = !hasContent(textBefore(pieces[0]!) + textAfter(pieces.at(-1)!));
  if (looks.isTitle || (isAlone && (sort !== "party" || looks.organisation === 0) && sort !== "prose")) return false;
  if (sort === "reference") return looks.digitShare > 0;
  if (field.type === "org") return looks.organisation > 0;
  if (hasWord("person", field.label)) return looks.organisation === 0 && looks.digitShare === 0;
  const isClause = /(?:^|[，。])$/.test(textBefore(pieces[0]!)) && /^[，。]/.test(textAfter(pieces.at(-1)!));
  return sort === "prose" || !isClause;
}

export function backingOf(record: RecordView, plan: Plan, spot: Spot): number {
  const { wanted, label, derived, end, pieces } = spot;
  const { field, wording } = wanted;
  const { within = 0, party = 0 } = partyOf(record, plan, spot);
  const [lead, left, above] = (["lead", "left", "above"] as const).map((side) => nearestOn(spot, side));
  const own = lead ?? (left?.isTaken ? undefined : left) ?? (above?.isTaken ? undefined : above);
  const sentence = textBefore(pieces[0]!)
    .split(/[。;；]|\.\s/)
    .at(-1)!;
  const isCaption =
    own !== undefined && (ENDS_IN_COLON.test(own.text) || own.side !== "lead" ? looksOf(own.text).label > 0.5 : false);
  const isNamed =
    label !== undefined &&
    label.fit.recall > 0.85 &&
    !label.isTaken &&
    label.wordsBetween === 0 &&
    label.fit.contrary === 0;
  const isLabelled =
    isNamed &&
    (label.side === "trail"
      ? label.fit.start <= 2
      : label.fit.precision >= WHOLE - 0.1 &&
        !(isText(field) && label.fit.tail && isCaption) &&
        label.strength > GOOD_FIT * 0.8);
  const isNearMiss =
    own !== undefined &&
    !isLabelled &&
    own.fit.recall > 0.5 &&
    own.fit.precision < WHOLE &&
    (isCaption || isNumber(field));
  const named = own && own.side === "lead" && !isCaption ? own.text.slice(-8) : own?.text;
  const isOthers =
    !isLabelled &&
    ((named !== undefined && otherFit(plan, wanted, named) > GOOD_FIT && (own?.fit.score ?? 0) < 0.2) ||
      (own?.fit.contrary ?? 0) > 0 ||
      (!hasContent(sentence) ? false : hasWord("otherParty", sentence) && wording.fit(sentence).recall < WHOLE));
  const called = /^[(（][^\d)）,，。]+/.exec(textAfter(pieces.at(-1)!))?.[0] ?? "";
  const isThenOthers =
    wording.fit(called).recall < WHOLE &&
    plan.fields.some((other) =>
      [other.sort === wanted.sort ? other.wording : undefined, other.within].some(
        (one) => one && one.fit(called).recall > 0.9,
      ),
    );
  const isWrongEnd = end !== undefined && end !== "both" && wanted.end !== undefined && end !== wanted.end;
  const isOtherTime = !isText(field) && wording.fit(sentence).contrary > 0 && hasWord("otherPeriod", sentence);
  const isMisplaced =
    Number(within) < -0.5 ||
    (!isLabelled && Number(party) < -0.8) ||
    isNearMiss ||
    isOthers ||
    isThenOthers ||
    isWrongEnd ||
    isOtherTime;
  if (isMisplaced || (isText(field) && isMiscut(record, plan, spot, isCaption))) return BACKING.contradicted;
  const isOtherParty = hasWord("otherParty", sentence) && !hasWord("otherParty", field.label);
  const isUnderStranger = isCaption && own?.side === "lead" && own.fit.recall < 0.3 && own.fit.described < 0.3;
  const isAfterOthers =
    named !== undefined &&
    !isLabelled &&
    plan.fields.some(
      (other) =>
        other !== wanted &&
        other.sort === wanted.sort &&
        other.wording.fit(named).recall > Math.max(0.45, wording.fit(named).recall),
    );
  const below = label?.side === "above" ? record.viewOf(pieces[0]!.phrase).next(pieces[0]!.phrase, 1) : undefined;
  const isInList =
    isNumber(field) &&
    label?.side === "above" &&
    (label.between > 0 || (below !== undefined && looksOf(below.text).digitShare > 0.5));
  if (isOtherParty || isUnderStranger || isInList || (isAfterOthers && isText(field) && hasWord("person", field.label)))
    return BACKING.bare;
  if (isChoice(field)) {
    const isDistinct = /[☑☒■√✓✔]|^\p{Script=Han}{3,}$|^\S+ \S+/u.test(spot.text) && !hasWord("negation", sentence);
    const isAlone = pieces.length > 1 || optionsIn(record, field, pieces[0]!.phrase).length <= 1;
    return !isAlone
      ? BACKING.contradicted
      : isLabelled
        ? BACKING.labelled
        : isDistinct
          ? BACKING.plausible
          : BACKING.bare;
  }
  if (isLabelled) return BACKING.labelled;
  if (isText(field)) return suits(spot) ? BACKING.plausible : BACKING.bare;
  const isTelling =
    derived.proven ||
    (end !== undefined && wanted.end !== undefined) ||
    field.type === "phone" ||
    field.type === "email";
  return isTelling ? BACKING.plausible : BACKING.bare;
}
