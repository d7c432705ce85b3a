// A sentence that changes a value, as in 合同金额调整为…, contradicts whatever else was found for it.
import { type Flaw, flawOf } from "@formwright/contracts/doubts";
import type { Scalar } from "@formwright/contracts/draft";
import { statesUnit } from "@formwright/forms/unit-notes";
import { deriveValue, findValues, isText, type Stretch } from "@formwright/forms/values";
import { findWords, hasWord } from "@formwright/language/lexicon";
import { asRead } from "@formwright/reading/features/spot";
import type { Wanted } from "@formwright/reading/labels/wanted";
import { perObject } from "@formwright/reading/memo";
import { looksOf } from "@formwright/reading/view/looks";
import type { RecordView } from "@formwright/reading/view/record-view";
import { type Finding, isSame } from "./finding.ts";

interface Sentence {
  page: number;
  text: string;
  /** It stands under the title of an agreement that changes an earlier one. */
  isAmending: boolean;
}

/** What may stand between the verb and the new value. */
const MAX_GAP = 8;
const LONGEST_TITLE = 7;

/** The sentences that may change something. */
const sentencesOf = perObject((record: RecordView): Sentence[] => {
  let isAmending = false;
  return record.views.flatMap(({ page, lines }) => {
    const texts = lines.map(({ phrases }) => phrases.map(({ text }) => text).join(" "));
    const isTitle = (text: string): boolean =>
      hasWord("amendmentTitle", text) && looksOf(text).words <= LONGEST_TITLE && !/[,，。;；:：]/.test(text);
    return texts.flatMap((line, at) => {
      isAmending ||= isTitle(line);
      if (!(["amendment", "amended", "alteration"] as const).some((concept) => hasWord(concept, line)) || isTitle(line))
        return [];
      const around = [texts[at - 1], line, texts[at + 1]]
        .join(" ")
        .replace(/(?<=\p{Script=Han}) (?=\p{Script=Han})/gu, "");
      return around.split(/[。;；]|\.\s/).map((text) => ({ page, text, isAmending }));
    });
  });
});

/** The field's new value, in the text after the verb. */
function newValue(wanted: Wanted, text: string): string | undefined {
  const { field, end } = wanted;
  if (isText(field)) return /^[\s:："“]*([^,，"”]+)/.exec(text)?.[1];
  const [first, second] = findValues(field, text);
  if (!first || first.start > MAX_GAP) return undefined;
  // A period that is extended to one date gets a new end.
  if (field.range && !second) return end === "end" ? text.slice(first.start, first.end) : undefined;
  return text.slice(first.start, (field.range ? second! : first).end);
}

function changesIn(wanted: Wanted, text: string): string[] {
  const names = (subject: string): boolean =>
    [wanted.wording, wanted.period].some((wording) => wording && wording.fit(subject).recall > 0.9);
  // In "increased from A to B" the verb is parted.
  const parted = findWords("alteration", text).flatMap(({ start, end }): Stretch[] => {
    const to = findWords("rangeJoin", text).find((word) => word.start > end && /\d/.test(text.slice(end, word.start)));
    return to ? [{ start, end: to.end }] : [];
  });
  const byVerb = [...findWords("amendment", text), ...parted]
    .filter(({ start }) =>
      names(
        text
          .slice(0, start)
          .split(/[，,](?!\d)/)
          .at(-1)!,
      ),
    )
    .map(({ end }) => text.slice(end));
  const byLabel = findWords("amended", text).flatMap(({ end }) => {
    const [fit, rest] = [wanted.wording.fit(text.slice(end, end + 30)), text.slice(end)];
    return fit.recall > 0.9 && fit.start <= 2 ? rest.slice(fit.end) : [];
  });
  return [...byVerb, ...byLabel].flatMap((rest) => newValue(wanted, rest) ?? []);
}

/** `stated` are the other values that stand under the field's label. */
export function amendmentOf(
  record: RecordView,
  wanted: Wanted,
  { field, reading }: Finding,
  stated: Scalar[],
): Flaw | undefined {
  const differs = (printed: string): string | undefined => {
    const { value } = deriveValue(asRead(wanted), printed, record.context);
    return value === null || [reading.value, ...stated].every((other) => isSame(field, value, other))
      ? undefined
      : String(value);
  };
  for (const { page, text } of sentencesOf(record)) {
    const value = changesIn(wanted, text).map(differs).find(Boolean);
    if (value) return flawOf("amended", { page, value: value.slice(0, 80) });
  }
  // An amending agreement may change the price under any name, or by a difference.
  const changesAmount = ({ text, isAmending }: Sentence): boolean =>
    isAmending &&
    (hasWord("alteration", text) || hasWord("amendment", text)) &&
    findValues(field, text)
      .map(({ start, end }) => text.slice(start, end))
      .some((amount) => statesUnit(amount) && differs(amount));
  const sentence = field.type === "money" && field.required ? sentencesOf(record).find(changesAmount) : undefined;
  return sentence && flawOf("amount_amended", { page: sentence.page });
}
