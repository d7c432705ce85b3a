// The form that a user would define by copying the labels off a page: every field a text, with no description.
import { parseForm } from "../libs/forms/src/definition.ts";
import type { Spot } from "../libs/reading/src/features/spot.ts";
import { hasContent, textAfter, textBefore } from "../libs/reading/src/view/piece.ts";
import type { Case, Prepared } from "./case.ts";
import { isAtTruth, recordsOf, wantOf } from "./examples.ts";

const FEWEST_FIELDS = 3;
const LONGEST_LABEL = 40;

const labelOf = ({ label }: Spot): string => label!.text.replace(/\s*[:：]\s*$/, "").replaceAll("\n", " ");

/** Whether the value is all that stands by its label. */
function isWholeEntry({ label, pieces, text }: Spot): boolean {
  if (
    !label ||
    label.between > 0 ||
    label.isPart ||
    label.fit.recall < 0.8 ||
    label.text.length > LONGEST_LABEL ||
    /[☐☑☒□■]/.test(text)
  )
    return false;
  const startsEntry = label.side === "lead" ? /[:：]\s*$/.test(textBefore(pieces[0]!)) : pieces[0]!.start === 0;
  return startsEntry && !hasContent(textAfter(pieces.at(-1)!)) && ["lead", "left", "above"].includes(label.side);
}

export function withCopiedForm(prepared: Prepared): Case[] {
  const { document } = prepared;
  const [only, other] = recordsOf(prepared);
  if (!only || other || document.said) return [];
  const [{ places, record, plan }, draft] = only;
  const printed = record.phrases.map(({ text }) => text).join("\n");
  const spots = [...places].flatMap(([wanted, own]) => {
    const want = wantOf(draft, wanted)?.want ?? null;
    const right = own.find(
      ({ spot }) => isWholeEntry(spot) && isAtTruth(wanted.field, want, spot, document.truth.loose),
    );
    return right && printed.split(labelOf(right.spot)).length <= 2 ? right.spot : [];
  });
  const distinct = [...new Map(spots.map((spot) => [labelOf(spot), spot]))];
  if (distinct.length < FEWEST_FIELDS) return [];
  const fields = distinct.map(([label], at) => ({ key: `field_${at}`, label, type: "text" }));
  const form = parseForm({ key: "copied", title: "Copied", locale: plan.form.locale, fields });
  const values = Object.fromEntries(distinct.map(([, { text }], at) => [`field_${at}`, text]));
  return [
    {
      ...document,
      set: "copied",
      weight: 1,
      forms: [form],
      truth: { loose: true, drafts: [{ fields: values, slots: {}, flag: [] }] },
    },
  ];
}
