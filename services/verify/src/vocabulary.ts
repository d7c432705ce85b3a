// A form's labels and the names of parties, indexed once for searching.
import type { Field } from "@formwright/contracts/form";
import { foldLabel, LabelIndex, type LabelMatch, labelsOf } from "@formwright/forms/labels";
import type { Evidence } from "./claim.ts";
import type { Page } from "./page.ts";

/** Parties whose details are printed like each other's. */
// prettier-ignore
const PARTIES = [
  "甲方", "乙方", "丙方", "购买方", "销售方", "买方", "卖方", "合作单位", "协作单位", "参与单位", "推荐单位",
  "Party A", "Party B", "Buyer", "Seller", "Bill to", "Ship to", "Remit to", "Deliver to",
];

interface Vocabulary {
  /** To the names of fields and columns. */
  labels: LabelIndex<string>;
  /** To the party's folded name. */
  parties: LabelIndex<string>;
}

export const ownLabels = (field: Field): string[] => [...labelsOf(field), ...(field.range?.labels ?? [])];
const vocabularies = new WeakMap<Evidence["form"], Vocabulary>();

export function vocabularyOf({ form, fields }: Evidence): Vocabulary {
  if (!vocabularies.has(form)) {
    const labels = [...fields].flatMap(([name, field]) => ownLabels(field).map((label) => [label, name] as const));
    const parties = [...PARTIES, ...[...fields.values()].flatMap((field) => field.within ?? [])];
    vocabularies.set(form, {
      labels: new LabelIndex(labels),
      parties: new LabelIndex(parties.map((party) => [party, foldLabel(party)])),
    });
  }
  return vocabularies.get(form)!;
}

const partiesByPage = new WeakMap<Evidence, Map<Page, LabelMatch<string>[]>>();

export function partiesOn(evidence: Evidence, page: Page): LabelMatch<string>[] {
  const found = partiesByPage.get(evidence) ?? new Map<Page, LabelMatch<string>[]>();
  if (!found.has(page)) partiesByPage.set(evidence, found.set(page, vocabularyOf(evidence).parties.scan(page.folded)));
  return found.get(page)!;
}
