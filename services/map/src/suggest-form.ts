// Proposes a form definition from a sample: fields from its labels, slots from its lists. Each is first tried on the
// sample as plain text, kept only if the readers find it, and typed by what they found.
import type { Field, Form, Slot } from "@formwright/contracts/form";
import { HAN } from "@formwright/forms/fold";
import type { Layout } from "@formwright/page/layout";
import { looksOf } from "@formwright/reading/view/looks";
import { PageView } from "@formwright/reading/view/page-view";
import { RecordView } from "@formwright/reading/view/record-view";
import { guessType } from "./suggest/guess-type.ts";
import { labelsIn, type SampleLabel } from "./suggest/sample-labels.ts";
import { listsIn, type SampleList } from "./suggest/sample-lists.ts";
import { entriesFor } from "./suggest/trial.ts";

/** A person reads every line of a proposal, and adding a field is less work than weeding out dozens. */
const MAX_FIELDS = 40;
const MAX_KEY_LENGTH = 48;
const MAX_TITLE_LENGTH = 60;

export function suggestForm(layouts: Layout[]): Form {
  const record = new RecordView(layouts.map((layout) => new PageView(layout)));
  const lists = listsIn(record);
  const labels = labelsIn(record, new Set(lists.flatMap(({ lines }) => lines))).slice(0, 2 * MAX_FIELDS);
  const keys = new Set<string>();
  const slots = lists.map((list) => slotFor(list, keys));
  const title = titleOf(record);
  const isChinese = labels.filter(({ label }) => HAN.test(label)).length > labels.length / 2;
  return {
    key: keyOf(title, new Set()).replaceAll("_", "-"),
    title,
    ...(isChinese && { locale: "zh-CN" }),
    fields: fieldsFor(record, labels, keys).slice(0, MAX_FIELDS),
    slots,
    rules: [],
  };
}

function titleOf({ views: [view] }: RecordView): string {
  const top = view?.lines.slice(0, 3).flatMap(({ phrases }) => phrases) ?? [];
  const plain = top.filter(({ text }) => /^\p{L}[^:：]+$/u.test(text) && text.length <= MAX_TITLE_LENGTH);
  const title =
    plain.find(({ text }) => looksOf(text).isTitle) ??
    plain.find(({ size }) => size > 1.2 * view!.size) ??
    plain.find((phrase) => phrase === top[0] && phrase.line.phrases.length === 1);
  return title?.text ?? "New form";
}

function slotFor({ title, columns }: SampleList, keys: Set<string>): Slot {
  const label = title ?? (columns.some(({ name }) => HAN.test(name)) ? "明细" : "Items");
  const columnKeys = new Set<string>();
  return {
    key: keyOf(label, keys),
    label,
    kind: "rows",
    columns: columns.map(({ name, unit, values }) => ({
      key: keyOf(name, columnKeys),
      label: name,
      ...guessType(name, unit, values),
    })),
  };
}

function fieldsFor(record: RecordView, labels: SampleLabel[], keys: Set<string>): Field[] {
  const entries = entriesFor(record, labels);
  return labels.flatMap(({ label, within, isMarked }, at): Field[] => {
    const entry = entries[at];
    if (!entry && !isMarked) return [];
    const guess = guessType(label, entry?.unit ?? "", entry ? [entry.text] : []);
    return [{ key: keyOf([...(within ?? []), label].join(" "), keys), label, ...(within && { within }), ...guess }];
  });
}

function keyOf(label: string, taken: Set<string>): string {
  const words = label
    .replace("#", " number")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? ["field"];
  const stem = Array.from(words.join("_")).slice(0, MAX_KEY_LENGTH).join("");
  let key = stem;
  for (let count = 2; taken.has(key); count++) key = `${stem}_${count}`;
  taken.add(key);
  return key;
}
