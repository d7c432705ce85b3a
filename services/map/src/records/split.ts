// Splits the pages read into records, and gives each the form that fits.
import { bare } from "@formwright/forms/fold";
import { hasWord } from "@formwright/language/lexicon";
import type { Plan, Wanted } from "@formwright/reading/labels/wanted";
import type { PageView } from "@formwright/reading/view/page-view";
import { cutOffEnd, cutPage } from "./cut-page.ts";
import { coreOf, keysOf, Part, type Signature } from "./marks.ts";

export interface RecordPages {
  plan: Plan | null;
  views: PageView[];
}

interface Open extends RecordPages {
  signature: Signature;
}

const MIN_FIT = 0.3;
const TITLE_BONUS = 0.25;
const KIND_BONUS = 0.15;
const TITLE_LINES = 5;
/** A fit that rests on this many labelled fields counts half. */
const HALF_WEIGHT_FIELDS = 2;
const MIN_PAIRS_OF_STRANGER = 3;

export function splitRecords(plans: Plan[], views: PageView[]): RecordPages[] {
  const [only] = plans.length === 1 ? plans : [];
  if (only && !only.form.repeats) return [{ plan: only, views }];
  const records: Open[] = [];
  const waiting: PageView[] = [];
  const open = (plan: Plan | null): Open => {
    const existing = plan && !plan.form.repeats ? records.find((record) => record.plan === plan) : undefined;
    const record: Open = existing ?? { plan, views: [], signature: new Map() };
    if (!existing) records.push(record);
    record.views.push(...waiting.splice(0));
    return record;
  };
  let current = only && open(only);
  for (const view of views) {
    const page = only ? new Part(view, only) : bestFit(plans, view, current);
    if (!page) {
      if (isStranger(view, current)) current = open(null);
      (current?.views ?? waiting).push(view);
      continue;
    }
    const { plan } = page;
    const parts = plan.form.repeats ? partsOf(page, current) : [page];
    for (const [at, part] of parts.entries()) {
      const signature = plan.form.repeats && (views.length > 1 || parts.length > 1) ? part.signature() : new Map();
      const isNext = plan.form.repeats && current && (at > 0 || startsRecord(plan, current.signature, signature));
      if (current?.plan !== plan || isNext) current = open(plan);
      current.views.push(part.view);
      current.signature = new Map([...signature, ...current.signature]);
    }
  }
  if (waiting.length) open(null);
  return records;
}

function partsOf(page: Part, current: Open | undefined): Part[] {
  const isNext =
    current?.plan === page.plan &&
    current.signature.size > 0 &&
    startsRecord(page.plan, current.signature, page.signature());
  const [end, rest] = isNext ? cutOffEnd(page, current.signature) : [];
  return end && rest ? [end, ...cutPage(rest)] : cutPage(page);
}

/** OCR may read a number differently on two pages; a record's own number then differs only by look-alikes. */
const blur = (key: string): string =>
  key.replace(/[oq]/g, "0").replace(/[il]/g, "1").replace(/s/g, "5").replace(/b/g, "8");

function startsRecord(plan: Plan, current: Signature, next: Signature): boolean {
  const differs = (wanted: Wanted): boolean => blur(current.get(wanted)!) !== blur(next.get(wanted)!);
  const shared = plan.fields.filter((wanted) => current.has(wanted) && next.has(wanted));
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

function bestFit(plans: Plan[], view: PageView, current: Open | undefined): Part | null {
  const fits = plans.map((plan) => new Part(view, plan)).map((page) => ({ page, fit: fitOf(page) }));
  const [best] = fits.toSorted((a, b) => b.fit - a.fit);
  const going = fits.find(({ page }) => page.plan === current?.plan);
  // The last page of an invoice, with only its totals, must not pass for a receipt.
  const isUnfinished = going && coreOf(going.page.plan).some((wanted) => !current!.signature.has(wanted));
  const goesOn =
    going &&
    going.page.plan.form.repeats &&
    isUnfinished &&
    going.fit >= MIN_FIT / 2 &&
    !startsRecord(going.page.plan, current!.signature, going.page.signature());
  if (goesOn) return going.page;
  return best && best.fit >= MIN_FIT ? best.page : null;
}

/** Both the share of a form that is found and how much that is: a small form must not win a large document. */
function fitOf(page: Part): number {
  const { plan, view } = page;
  const signature = page.signature(plan.fields);
  const title = bare(plan.form.title);
  const isTitled = view.lines
    .slice(0, TITLE_LINES)
    .some(({ phrases }) => phrases.some(({ text }) => bare(text).includes(title)));
  const labelled = [...signature.keys()].filter(({ field }) => !field.hint).length;
  if (!labelled || (signature.size < 2 && plan.fields.length > 1)) return isTitled ? MIN_FIT : 0;
  const core = coreOf(plan);
  const found = core.filter((wanted) => signature.has(wanted)).length / core.length;
  // A date and a name are on most documents, so they alone make none a record of this form.
  if (found < 0.6 && !isTitled && labelled < 3) return MIN_FIT / 2;
  const share = (signature.size / plan.fields.length + found) / 2;
  const isNumbered = keysOf(plan).some((wanted) => signature.has(wanted));
  const isCashSale = view.phrases.some(
    ({ text }) => text.length < 30 && (hasWord("change", text) || hasWord("rounding", text)),
  );
  // A till's slip may call itself an invoice and have a number, but it is what a form with no number is for.
  const isOwnKind = keysOf(plan).length ? isNumbered && !isCashSale : isCashSale;
  return (
    (share * labelled) / (labelled + HALF_WEIGHT_FIELDS) + (isTitled ? TITLE_BONUS : 0) + (isOwnKind ? KIND_BONUS : 0)
  );
}

/** A page that no form fits is a record of its own if it is a filled-in document and cannot be an annex. */
function isStranger({ phrases }: PageView, current: Open | undefined): boolean {
  if (current && !current.plan) return false;
  const isAnnex =
    current?.plan &&
    (!current.plan.form.repeats || coreOf(current.plan).some((wanted) => !current.signature.has(wanted)));
  const numbers = current?.plan ? keysOf(current.plan).flatMap((wanted) => current.signature.get(wanted) ?? []) : [];
  if (phrases.some(({ text }) => numbers.some((number) => bare(text).includes(number)))) return false;
  return !isAnnex && phrases.filter(({ text }) => /^[^:：]{2,30}[:：]/.test(text)).length >= MIN_PAIRS_OF_STRANGER;
}
