// A sentence that changes a value, as in 合同金额调整为…, has no label and colon for the matcher to go by.
import type { Field } from "@formwright/contracts/form";
import { slotOf } from "@formwright/forms/operands";
import { stretchesOf } from "@formwright/forms/types/type";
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

/** A proposal for each sentence that names a field and changes it. It is a rival to whatever else was found. */
export const amendmentsIn = (evidence: Evidence): RuleProposal[] =>
  evidence.extent.flatMap((part) => {
    const text = evidence.pages.get(part.page)!.slice(part);
    return stretchesOf(text, CHANGE).flatMap((verb) => amendmentsAt(evidence, part, text, verb));
  });
