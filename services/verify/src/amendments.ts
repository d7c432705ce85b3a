// A sentence that changes a value, as in 合同金额调整为…, has no label and colon for the matcher to go by.
import type { Field } from "@formwright/contracts/form";
import { slotOf } from "@formwright/forms/operands";
import { stretchesOf } from "@formwright/forms/types/type";
import { statesUnit } from "@formwright/forms/unit-notes";
import { findValues, isText, type Stretch } from "@formwright/forms/values";
import type { Span } from "@formwright/page/layout";
import type { RuleProposal } from "@formwright/page/proposal";
import type { Evidence } from "./claim.ts";
import { vocabularyOf } from "./vocabulary.ts";

const spaced = (words: string): string => words.replace(/(?<=\p{Script=Han})(?=\p{Script=Han})/gu, String.raw`\s?`);
const CHANGE = new RegExp(
  spaced(String.raw`(?:变更|调整|修改|更改|更正|调增|调减|增加|追加|减少|核减|延长|顺延|延期)\s?[为至到]|现改为|`) +
    String.raw`\b(?:amended|changed|revised|increased|decreased|reduced|extended|corrected)\s(?:from\s.{1,30}\s)?to\b`,
  "gi",
);
/** The title of an agreement that changes an earlier one. */
const AMENDMENT_TITLE = new RegExp(
  spaced(String.raw`^[^\n,。;]{0,30}(?:补充|变更)\s?(?:协议|合同)[^\n,。;]{0,6}$|`) +
    String.raw`^(?:\w+ )?(?:amendment|addendum|supplementa\w+ agreement|change order)\b[^\n,;]{0,40}$`,
  "im",
);
const SENTENCE_OF_CHANGE = new RegExp(
  spaced(String.raw`(?:变更|调整|修改|更改|改为|[调核追][增减加]|增加|减少|[上下]调|扣减|`) +
    String.raw`\b(?:amend|increas|decreas|reduc|revis|replac|additional)\w*)[^。]{0,150}`,
  "gi",
);
const SUBJECT_REACH = 100;
const VALUE_REACH = 100;
/** What may stand between the verb and the new value. */
const MAX_GAP = 8;

/** The field's new value, in the text after the verb. */
function newValue(field: Field, text: string): Stretch | undefined {
  if (isText(field)) {
    const [, lead, words] = /^([\s:"“]*)([^,。;"”\t\n]+)/.exec(text) ?? [];
    return words ? { start: lead!.length, end: lead!.length + words.length } : undefined;
  }
  const [first, second] = findValues(field, text.split("。")[0]!);
  if (!first || first.start > MAX_GAP) return undefined;
  // A period that is extended to one date gets a new end.
  if (field.range)
    return second ? { start: first.start, end: second.end } : field.range.take === "end" ? first : undefined;
  return first;
}

/** The proposals that one verb of change makes, with offsets into the text of `part`. */
function amendmentsAt(evidence: Evidence, part: Span, text: string, verb: Stretch): RuleProposal[] {
  const subject = text
    .slice(Math.max(verb.start - SUBJECT_REACH, 0), verb.start)
    .split(/[。;]|\.\s/)
    .at(-1)!;
  const label = vocabularyOf(evidence).labels.scan(subject).at(-1);
  const spanOf = (start: number, end: number): Span => ({
    page: part.page,
    start: part.start + start,
    end: part.start + end,
  });
  return (label?.targets ?? []).flatMap((key): RuleProposal[] => {
    const value = !slotOf(key) && newValue(evidence.fields.get(key)!, text.slice(verb.end, verb.end + VALUE_REACH));
    if (!value) return [];
    const [said, place] = [
      spanOf(verb.start - subject.length + label!.start, verb.end),
      spanOf(verb.end + value.start, verb.end + value.end),
    ];
    return [{ extractor: "rule", key, row: null, value: [place], label: [said], unit: [], rank: 0 }];
  });
}

/** An amending agreement may change the price under any name, or by a difference. `from` is where it starts in `text`. */
function changedAmounts({ form }: Evidence, part: Span, text: string, from: number): RuleProposal[] {
  const prices = form.fields.filter(({ type, required }) => type === "money" && required);
  const sentences = stretchesOf(text, SENTENCE_OF_CHANGE).filter(({ start }) => start >= from);
  const doubt = `An amendment on page ${part.page} changes an amount.`;
  return prices.flatMap((field) =>
    sentences.flatMap(({ start, end }) => {
      const [sentence, offset] = [text.slice(start, end), part.start + start];
      return findValues(field, sentence)
        .filter((amount) => statesUnit(sentence.slice(amount.start, amount.end)))
        .map((amount): RuleProposal => {
          const value = [{ page: part.page, start: offset + amount.start, end: offset + amount.end }];
          return { extractor: "rule", key: field.key, row: null, value, label: [], unit: [], rank: 0, doubt };
        });
    }),
  );
}

/** A proposal for each sentence that changes a field. It is a rival to whatever else was found. */
export function amendmentsIn(evidence: Evidence): RuleProposal[] {
  const parts = evidence.extent.map((part) => ({ part, text: evidence.pages.get(part.page)!.slice(part) }));
  const named = parts.flatMap(({ part, text }) =>
    stretchesOf(text, CHANGE).flatMap((verb) => amendmentsAt(evidence, part, text, verb)),
  );
  const first = parts.findIndex(({ text }) => AMENDMENT_TITLE.test(text));
  const unnamed = (first < 0 ? [] : parts.slice(first)).flatMap(({ part, text }, at) => {
    const title = at === 0 ? AMENDMENT_TITLE.exec(text)! : undefined;
    return changedAmounts(evidence, part, text, title ? title.index + title[0].length : 0);
  });
  return [...named, ...unnamed];
}
