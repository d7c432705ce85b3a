// Proposes a form definition from a sample: fields from its labels, slots from its lists. Each is first tried on the
// sample as plain text, kept only if the matcher finds it, and typed by what was found.
import { HAN } from "@formwright/forms/fold";
import type { Field, Form, Slot } from "@formwright/contracts/form";
import { foldLabel } from "@formwright/forms/labels";
import { median } from "@formwright/page/geometry";
import type { Layout, Span } from "@formwright/page/layout";
import type { RuleProposal } from "@formwright/page/proposal";
import { PARTY_HEADS } from "./fields/vocabulary.ts";
import { matchDocument } from "./match-document.ts";
import { type Sheet, sheetOf } from "./sheet/sheet.ts";
import { guessType } from "./suggest/guess-type.ts";
import { labelsOn } from "./suggest/sample-labels.ts";
import { type ListHeader, listHeadersOn } from "./suggest/sample-lists.ts";

const MAX_FIELDS = 300;
/** Tried as plain text, a list may run on into the next, so only its first rows give the types. */
const TYPED_ROWS = 3;
const MAX_KEY_LENGTH = 48;
const MAX_TITLE_LENGTH = 60;
const UNIT_NOTE = /^(?:金额|货币)?单位$/;

type Named = Pick<Field, "label" | "within">;

interface Found {
  values: string[];
  unit: string;
  isSure: boolean;
}

export function suggestForm(layouts: Layout[]): Form {
  const sheets = layouts.map((layout) => sheetOf(layout));
  const keys = new Set<string>();
  const slots = listHeadersOn(sheets).flatMap((header) => slotFor(header, layouts, keys) ?? []);
  const labels = [...Map.groupBy(sheets.flatMap(labelsOn), foldLabel).values()].map(([label]) => label!);
  const title = titleOf(sheets);
  const isChinese = labels.filter((label) => HAN.test(label)).length > labels.length / 2;
  return {
    key: keyOf(title, new Set()).replaceAll("_", "-"),
    title,
    ...(isChinese && { locale: "zh-CN" }),
    fields: fieldsFor(labels.slice(0, MAX_FIELDS), slots, layouts, keys),
    slots,
    rules: [],
  };
}

function titleOf(sheets: Sheet[]): string {
  const [first] = sheets.filter(({ lines }) => lines.length);
  const top = first?.lines.slice(0, 3).flatMap(({ runs }) => runs) ?? [];
  const plain = top.filter(({ text }) => /^\p{L}[^:：]+$/u.test(text) && text.length <= MAX_TITLE_LENGTH);
  return (
    (plain.find(({ start }) => first!.headings.has(start)) ?? plain.find((run) => run === top[0]))?.text ?? "New form"
  );
}

const asText = (named: Named[]): Field[] => named.map((one, at) => ({ ...one, key: `t${at}`, type: "text" }));

/** What the matcher makes of a trial form, by key. */
function tryOut(fields: Field[], slots: Slot[], layouts: Layout[]): Map<string, Found> {
  const [record] = matchDocument([{ key: "trial", title: "Trial", fields, slots, rules: [] }], layouts, []);
  const best = record!.proposals.filter((one): one is RuleProposal => one.extractor === "rule" && one.rank === 0);
  const pages = new Map(layouts.map(({ page, text }) => [page, text]));
  const textAt = (spans: Span[]): string =>
    spans.map(({ page, start, end }) => pages.get(page)!.slice(start, end)).join("\n");
  return new Map(
    [...Map.groupBy(best, ({ key }) => key)].map(([key, proposals]) => [
      key,
      {
        values: proposals.map(({ value }) => textAt(value)).filter(Boolean),
        unit: textAt(proposals[0]!.unit) || textAt(proposals[0]!.label),
        isSure: !proposals[0]!.doubt,
      },
    ]),
  );
}

function slotFor({ title, columns: names, isCounted }: ListHeader, layouts: Layout[], keys: Set<string>): Slot | null {
  const label = title ?? (names.some((name) => HAN.test(name)) ? "明细" : "Items");
  const trial = asText(names.map((name) => ({ label: name })));
  const found = tryOut([], [{ key: "list", label, kind: "rows", columns: trial }], layouts);
  const rows = median(trial.map(({ key }) => found.get(`list.${key}`)?.values.length ?? 0));
  if (rows < (isCounted ? 1 : 2)) return null;
  const columnKeys = new Set<string>();
  const columns = trial.map(({ key, label: name }): Field => {
    const { values = [], unit = "" } = found.get(`list.${key}`) ?? {};
    return { key: keyOf(name, columnKeys), label: name, ...guessType(name, unit, values.slice(0, TYPED_ROWS)) };
  });
  return { key: keyOf(label, keys), label, kind: "rows", columns };
}

function fieldsFor(labels: string[], slots: Slot[], layouts: Layout[], keys: Set<string>): Field[] {
  const trial = asText(byParty(labels, slots, layouts));
  const found = tryOut(trial, slots, layouts);
  const asMoney = tryOut(
    trial.map((field) => ({ ...field, type: "money" })),
    slots,
    layouts,
  );
  return trial.flatMap(({ key, label, within }): Field[] => {
    const { values, isSure } = found.get(key) ?? {};
    if (!values || !isSure || (UNIT_NOTE.test(label) && values[0]?.endsWith("元"))) return [];
    const guess = guessType(label, asMoney.get(key)?.unit ?? "", values.slice(0, 1));
    return [{ key: keyOf([...(within ?? []), label].join(" "), keys), label, ...(within && { within }), ...guess }];
  });
}

/** A label that each party's block repeats becomes one field for each party. */
function byParty(labels: string[], slots: Slot[], layouts: Layout[]): Named[] {
  const plain = labels.map((label): Named => ({ label }));
  const heads = labels.filter((label) => PARTY_HEADS.includes(label.replace(/信息$/, "")));
  if (heads.length < 2) return plain;
  const found = tryOut(asText(plain), slots, layouts);
  const repeated = labels.filter(
    (label, at) => !heads.includes(label) && new Set(found.get(`t${at}`)?.values).size > 1,
  );
  const isBareHead = (label: string, at: number): boolean =>
    heads.includes(label) && repeated.length > 0 && !/^[^:：]+$/.test(found.get(`t${at}`)?.values[0] ?? "");
  return labels.flatMap((label, at): Named[] =>
    repeated.includes(label)
      ? heads.map((head) => ({ label, within: [head] }))
      : isBareHead(label, at)
        ? []
        : [{ label }],
  );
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
