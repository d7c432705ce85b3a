// Splits the pages read into records, and gives each the form that fits.
import { bare } from "@formwright/forms/fold";
import { foldLabel } from "@formwright/forms/labels";
import type { Layout } from "@formwright/page/layout";
import { type SearchedSheet, searchSheet } from "../fields/match-fields.ts";
import type { Plan } from "../fields/plan.ts";
import { type Sheet, sheetOf } from "../sheet/sheet.ts";
import { cutOffEnd, cutPage } from "./cut-page.ts";
import { coreOf, keysOf, type Signature, signatureOf } from "./marks.ts";

export type RecordSheets = { plan: Plan; sheets: SearchedSheet[] } | { plan: null; sheets: Sheet[] };

interface Open {
  plan: Plan | null;
  sheets: Sheet[];
  signature: Signature;
}

const MIN_FIT = 0.3;
const TITLE_BONUS = 0.25;
const KIND_BONUS = 0.15;
const TITLE_LINES = 5;
/** A fit that rests on this many labelled fields counts half. */
const HALF_WEIGHT_FIELDS = 2;
const MIN_PAIRS_OF_STRANGER = 3;

export function splitRecords(plans: Plan[], layouts: Layout[]): RecordSheets[] {
  const records: Open[] = [];
  const waiting: Sheet[] = [];
  const open = (plan: Plan | null): Open => {
    const existing = plan && !plan.form.repeats ? records.find((record) => record.plan === plan) : undefined;
    const record = existing ?? { plan, sheets: [], signature: new Map() };
    if (!existing) records.push(record);
    for (const sheet of waiting.splice(0)) add(record, sheet);
    return record;
  };
  let current = plans.length === 1 ? open(plans[0]!) : undefined;
  for (const layout of layouts) {
    const sheet = sheetOf(layout);
    const fit =
      plans.length === 1 ? { plan: plans[0]!, sheet: searchSheet(sheet, plans[0]!) } : bestFit(plans, sheet, current);
    if (!fit) {
      if (isStranger(sheet, current)) current = open(null);
      if (current) add(current, sheet);
      else waiting.push(sheet);
      continue;
    }
    const { plan } = fit;
    const parts = plan.form.repeats ? partsOf(fit.sheet, plan, current) : [fit.sheet];
    for (const [at, part] of parts.entries()) {
      const signature = plan.form.repeats ? signatureOf(part, plan) : new Map();
      const isNext = plan.form.repeats && current && (at > 0 || startsRecord(plan, current.signature, signature));
      if (current?.plan !== plan || isNext) current = open(plan);
      current.sheets.push(part);
      current.signature = new Map([...signature, ...current.signature]);
    }
  }
  if (waiting.length) open(null);
  return records.map(({ plan, sheets }) => ({ plan, sheets }) as RecordSheets);
}

function partsOf(sheet: SearchedSheet, plan: Plan, current: Open | undefined): SearchedSheet[] {
  const isNext = current?.plan === plan && startsRecord(plan, current.signature, signatureOf(sheet, plan));
  const [end, rest] = isNext ? cutOffEnd(sheet, plan, current.signature) : [];
  return end && rest ? [end, ...cutPage(rest, plan)] : cutPage(sheet, plan);
}

function add(record: Open, sheet: Sheet): void {
  record.sheets.push(record.plan ? searchSheet(sheet, record.plan) : sheet);
}

/** OCR may read a number differently on two pages; a record's own number then differs only by look-alikes. */
const blur = (key: string): string =>
  key.replace(/[oq]/g, "0").replace(/[il]/g, "1").replace(/s/g, "5").replace(/b/g, "8");

function startsRecord(plan: Plan, current: Signature, next: Signature): boolean {
  const differs = (wanted: Plan["wanted"][number]): boolean => blur(current.get(wanted)!) !== blur(next.get(wanted)!);
  const shared = plan.wanted.filter((wanted) => current.has(wanted) && next.has(wanted));
  const core = coreOf(plan);
  const repeatsCore = (share: number): boolean =>
    shared.filter((wanted) => core.includes(wanted)).length >= Math.max(share * core.length, 2);
  const keys = keysOf(plan).filter((wanted) => shared.includes(wanted));
  if (keys.some(differs)) return next.size >= 2;
  // Two suppliers may use one number.
  const isOtherIssuer = shared.some((wanted) => plan.form.identity?.includes(wanted.key) && differs(wanted));
  if (keys.length) return isOtherIssuer && repeatsCore(1) && shared.filter(differs).length >= 2;
  return repeatsCore(0.5) && shared.some(differs);
}

function bestFit(plans: Plan[], plain: Sheet, current: Open | undefined): { plan: Plan; sheet: SearchedSheet } | null {
  const fits = plans.map((plan) => {
    const sheet = searchSheet(plain, plan);
    return { plan, sheet, fit: fitOf(sheet, plan) };
  });
  const [best] = fits.toSorted((a, b) => b.fit - a.fit);
  const going = fits.find(({ plan }) => plan === current?.plan);
  // The last page of an invoice, with only its totals, must not pass for a receipt.
  const isUnfinished = going && coreOf(going.plan).some((wanted) => !current!.signature.has(wanted));
  const goesOn =
    going &&
    going.plan.form.repeats &&
    isUnfinished &&
    going.fit >= MIN_FIT / 2 &&
    !startsRecord(going.plan, current!.signature, signatureOf(going.sheet, going.plan));
  if (goesOn) return going;
  return best && best.fit >= MIN_FIT ? best : null;
}

/** Both the share of a form that is found and how much that is: a small form must not win a large document. */
function fitOf(sheet: SearchedSheet, plan: Plan): number {
  const signature = signatureOf(sheet, plan);
  const title = foldLabel(plan.form.title);
  const isTitled = sheet.lines.slice(0, TITLE_LINES).some(({ text }) => foldLabel(text).includes(title));
  const labelled = [...signature.keys()].filter(({ field }) => !field.hint).length;
  if (!labelled || (signature.size < 2 && plan.wanted.length > 1)) return isTitled ? MIN_FIT : 0;
  const core = coreOf(plan);
  const share =
    (signature.size / plan.wanted.length + core.filter((wanted) => signature.has(wanted)).length / core.length) / 2;
  const isNumbered = keysOf(plan).some((wanted) => signature.has(wanted));
  // A till's slip may call itself an invoice and have a number, but it is what a form with no number is for.
  const isOwnKind = keysOf(plan).length ? isNumbered && !sheet.isCashSale : sheet.isCashSale;
  return (
    (share * labelled) / (labelled + HALF_WEIGHT_FIELDS) + (isTitled ? TITLE_BONUS : 0) + (isOwnKind ? KIND_BONUS : 0)
  );
}

/** A page that no form fits is a record of its own if it is a filled-in document and cannot be an annex. */
function isStranger(sheet: Sheet, current: Open | undefined): boolean {
  if (current && !current.plan) return false;
  const isAnnex =
    current?.plan &&
    (!current.plan.form.repeats || coreOf(current.plan).some((wanted) => !current.signature.has(wanted)));
  const numbers = current?.plan ? keysOf(current.plan).flatMap((wanted) => current.signature.get(wanted) ?? []) : [];
  if (sheet.lines.some(({ text }) => numbers.some((number) => bare(text).includes(number)))) return false;
  const pairs = sheet.lines.filter((line) => /^[^:：]{2,30}[:：]\s*\S/.test(line.text)).length;
  return !isAnnex && pairs >= MIN_PAIRS_OF_STRANGER;
}
