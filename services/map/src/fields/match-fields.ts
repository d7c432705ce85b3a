// Weighs everything found for a record's fields and turns it into proposals.
import type { Field } from "@formwright/contracts/form";
import { deriveValue, isText } from "@formwright/forms/values";
import type { Layout, Span } from "@formwright/page/layout";
import type { RuleProposal } from "@formwright/page/proposal";
import type { Excerpt } from "../sheet/excerpt.ts";
import type { Sheet } from "../sheet/sheet.ts";
import { findAnchors, type LabelledSheet } from "./anchors.ts";
import { bestOf, type Finding, textOfValue } from "./finding.ts";
import { findByKeywords } from "./keywords.ts";
import { type Findings, findLabelled } from "./labelled.ts";
import { findInLetterhead } from "./letterhead.ts";
import { withOverleaf } from "./overleaf.ts";
import { isPayable, type Plan, type Wanted } from "./plan.ts";
import { Rank } from "./rank.ts";
import { demoteRivalTotals } from "./rival-totals.ts";
import { StatedUnits } from "./stated-units.ts";
import { findPayable, type Payable } from "./till.ts";
import { findUnlabelled } from "./unlabelled.ts";
import { capitalsFor, isInCapitals, Printings } from "./witnesses.ts";

/** A sheet with what one form finds on it. */
export interface SearchedSheet extends LabelledSheet {
  findings: Findings;
  /** Whether it shows a total that was settled at a till. */
  isCashSale: boolean;
}

const MAX_PROPOSALS = 12;
const MAX_PRINTINGS = 4;
/** Labels that the customer's details have as often as the issuer's. */
const ANY_PARTY = /^(?:company|name|address|地\s*址|名\s*称)$/i;

export function searchSheet(plain: Sheet, plan: Plan): SearchedSheet {
  const sheet = findAnchors(plain, plan.labels);
  const findings = findLabelled(sheet, plan);
  let isCashSale = false;
  for (const [{ field }, found] of findings) {
    if (!isPayable(field)) continue;
    demoteRivalTotals(found, field);
    const payable = findPayable(sheet, field);
    if (!payable) continue;
    weighPayable(found, payable, field);
    isCashSale ||= payable.isCashSale;
  }
  return { ...sheet, findings, isCashSale };
}

/** A till's total overrules the labels, but an invoice's total stays what it is however it was paid. */
function weighPayable(found: Finding[], payable: Payable, field: Field): void {
  const { finding, isTill, isCashSale, balances, taxed } = payable;
  const untaxed = found.findIndex(({ value }) => taxed !== undefined && value[0]?.start === taxed.before.start);
  if (field.means && untaxed >= 0) found[untaxed] = { ...taxed!.after, rank: found[untaxed]!.rank };
  if (field.means)
    for (const one of found)
      if (balances.some(({ start }) => start === one.value[0]?.start)) one.rank += Rank.unlabelled;
  const sure = bestOf(found).filter(({ rank }) => rank < Rank.sentence);
  const isOpen = new Set(sure.map(textOfValue)).size !== 1;
  const overrules = field.means ? isTill && isCashSale : isTill || (isOpen && !finding.doubt);
  if (overrules) found.splice(0, found.length, finding);
  else found.push({ ...finding, rank: finding.rank + Rank.unlabelled });
}

/** `claimed` is the text of the record's row tables, whose headers and cells are no field's. */
export function matchFields(plan: Plan, sheets: SearchedSheet[], claimed: Span[]): RuleProposal[] {
  const taken = new Marks(sheets, claimed);
  const [units, printings] = [new StatedUnits(sheets), new Printings(sheets)];
  const labelled = plan.wanted.map((wanted) =>
    sheets.flatMap((sheet, at) =>
      sheet.findings
        .get(wanted)!
        .filter((finding) => !taken.has(finding.value[0] ?? finding.label!))
        .map((finding) => (isText(wanted.field) ? withOverleaf(finding, wanted.field, sheet, sheets[at + 1]) : finding))
        .map((finding) => (wanted.field.type === "money" ? units.apply(finding, sheet) : finding)),
    ),
  );
  for (const finding of labelled.flat())
    if (finding.rank < Rank.unlabelled) taken.add(finding.value.flatMap((part) => part.spans));

  return plan.wanted.flatMap((wanted, at) => {
    const { field } = wanted;
    const found = withUnlabelled(labelled[at]!, field, sheets, taken);
    const ranked = inOrder(field.type === "money" ? withSumFirst(found, field) : found);
    const [best] = ranked;
    if (best?.value.length) {
      const sheet = sheets.find(({ layout }) => layout === best.value[0]!.layout)!;
      const isOwn = ({ value }: Finding): boolean =>
        !taken.has(value[0]!) || found.some((own) => own.value[0]?.offsets.includes(value[0]!.start));
      if (field.type === "money" && !isInCapitals(best)) ranked.push(...capitalsFor(sheet, field, best).filter(isOwn));
      ranked.push(...printings.witnessesTo(field, best));
    }
    return proposalsOf(wanted, ranked);
  });
}

function withUnlabelled(labelled: Finding[], field: Field, sheets: SearchedSheet[], taken: Marks): Finding[] {
  const sure = labelled.filter(({ rank }) => rank < Rank.sentence);
  if (field.hint === "keywords" && sure.length === 0) return [...labelled, ...findByKeywords(sheets, field)];
  const front = sheets.find(({ lines }) => lines.length > 0);
  if (field.hint === "letterhead" && front && sure.every(({ label }) => ANY_PARTY.test(label!.text))) {
    const letterhead = findInLetterhead(front, field);
    if (letterhead) return [letterhead.doubt ? letterhead : { ...letterhead, rank: Rank.labelled - 1 }, ...labelled];
  }
  return sure.length ? labelled : [...labelled, ...findUnlabelled(sheets, field, (value) => taken.has(value))];
}

/** A tax may be printed for each rate and then in all. The amount that is the sum of the others is the field's. */
function withSumFirst(findings: Finding[], field: Field): Finding[] {
  const parts = bestOf(findings);
  if (!field.means || parts.length < 2 || parts.length > MAX_PROPOSALS || parts.some(({ value }) => !value.length))
    return findings;
  const cents = (finding: Finding): number => Math.round(Number(deriveValue(field, textOfValue(finding)).value) * 100);
  const all = parts.reduce((total, part) => total + cents(part), 0);
  const isSum = (finding: Finding): boolean => cents(finding) * (parts.includes(finding) ? 2 : 1) === all;
  const sum = findings.find(
    (finding) => (parts.length > 2 || !parts.includes(finding)) && cents(finding) !== 0 && isSum(finding),
  );
  return sum ? [{ ...sum, rank: parts[0]!.rank - 1 }, ...findings] : findings;
}

function inOrder(findings: Finding[]): Finding[] {
  const best = bestOf(findings)[0]?.rank ?? Rank.labelled;

  return findings
    .map((finding) => (finding.amends ? { ...finding, rank: best } : finding))
    .sort((a, b) => a.rank - b.rank || Number(isInCapitals(a)) - Number(isInCapitals(b)));
}

function proposalsOf({ key, row }: Wanted, findings: Finding[]): RuleProposal[] {
  const places = new Set<string>();
  const printings = new Map<string, number>();
  const proposals: RuleProposal[] = [];
  for (const finding of findings.toSorted((a, b) => a.rank - b.rank)) {
    const { value, label, unit, rank, doubt } = finding;
    const [place, text] = [`${value[0]?.layout.page}:${value[0]?.start}`, textOfValue(finding)];
    const count = printings.get(text) ?? 0;
    if (proposals.length === MAX_PROPOSALS) break;
    if (places.has(place) || count === MAX_PRINTINGS || (!value.length && proposals.length)) continue;
    places.add(place);
    printings.set(text, count + 1);
    const spans = { value: value.flatMap((part) => part.spans), label: label?.spans ?? [], unit: unit?.spans ?? [] };
    proposals.push({ extractor: "rule", key, row, ...spans, rank: rank - findings[0]!.rank, ...(doubt && { doubt }) });
  }
  return proposals;
}

/** Characters of the record's pages that are spoken for. */
class Marks {
  readonly #byPage: Map<Layout["page"], Uint8Array>;

  constructor(sheets: Sheet[], spans: Span[]) {
    this.#byPage = new Map(sheets.map(({ layout }) => [layout.page, new Uint8Array(layout.text.length)]));
    this.add(spans);
  }

  add(spans: Span[]): void {
    for (const { page, start, end } of spans) this.#byPage.get(page)?.fill(1, start, end);
  }

  has(text: Excerpt): boolean {
    return this.#byPage.get(text.layout.page)![text.start] === 1;
  }
}
