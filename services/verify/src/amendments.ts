// A sentence that changes a value, as in 合同金额调整为…, has no label and colon for the matcher to go by.
import type { Field } from "@formwright/contracts/form";
import { LabelIndex, labelsOf } from "@formwright/forms/labels";
import { findValues, isText, type Stretch } from "@formwright/forms/values";
import type { Span } from "@formwright/page/layout";
import type { RuleProposal } from "@formwright/page/proposal";
import type { Evidence } from "./claim.ts";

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

/** A proposal for each sentence that names a field and changes it. It is a rival to whatever else was found. */
export function amendmentsIn({ form, extent, pages }: Evidence): RuleProposal[] {
  let labels: LabelIndex<Field> | undefined;
  return extent.flatMap((part) => {
    const text = pages.get(part.page)!.slice(part);
    const spanOf = ({ start, end }: Stretch, from: number): Span => ({
      page: part.page,
      start: part.start + from + start,
      end: part.start + from + end,
    });
    return [...text.matchAll(CHANGE)].flatMap((verb) => {
      labels ??= new LabelIndex(
        form.fields.flatMap((field) =>
          [...labelsOf(field), ...(field.range?.labels ?? [])].map((label) => [label, field] as const),
        ),
      );
      const subject = text
        .slice(Math.max(verb.index - SUBJECT_REACH, 0), verb.index)
        .split(/[。;]|\.\s/)
        .at(-1)!;
      const label = labels.scan(subject).at(-1);
      const from = verb.index + verb[0].length;
      return (label?.targets ?? []).flatMap((field): RuleProposal[] => {
        const value = newValue(field, text.slice(from, from + VALUE_REACH));
        if (!value) return [];
        const said = spanOf({ start: label!.start, end: subject.length + verb[0].length }, verb.index - subject.length);
        return [
          {
            extractor: "rule",
            key: field.key,
            row: null,
            value: [spanOf(value, from)],
            label: [said],
            unit: [],
            rank: 0,
          },
        ];
      });
    });
  });
}
