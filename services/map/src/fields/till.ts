// A till receipt prints several totals. This finds the one that was finally payable, checked against what was tendered.
import type { Field } from "@formwright/contracts/form";
import { deriveValue } from "@formwright/forms/values";
import { heightOf, overlapX, overlapY, runsOf } from "@formwright/page/geometry";
import { Excerpt } from "../sheet/excerpt.ts";
import type { Sheet } from "../sheet/sheet.ts";
import { doubted, type Finding, valuesIn } from "./finding.ts";
import { Rank } from "./rank.ts";

type Role = "summary" | "other" | "subtotal" | "final" | "rounding" | "change" | "total" | "tender" | "bare";

/** The first that fits a line's words gives its role. They are matched without spaces, which OCR drops and adds. */
const ROLES: [Role, RegExp][] = [
  ["summary", /(?:gst|tax|vat)(?:summary|analysis|breakdown)|taxcode/],
  ["other", /saving|saved|point|qty$|quantity|items?$|count$|supplies|(?:weight|hours)$|积分|数量$|件数$|余额|节省/],
  ["change", /change|kembali|^baki|找零|找回/],
  ["total", /(?:invoice|sales?|bill)t[o0]tal(?:rm)?$/],
  ["final", /after(?:adj|r[o0]und|disc)|r[o0]und(?:ed|ing)?t[o0]ta|t[o0]tal.*r[o0]unded|优惠后|折后/],
  [
    "other",
    /^(?:t[o0]tal)?(?:gst|tax|vat|sst)(?!.*incl.*t[o0]tal|incl\w*$)|includedin|includes|^(?:t[o0]tal)?disc|优惠|折扣/,
  ],
  ["subtotal", /subt[o0]ta|exc[l1]|before|nett?of|小计|原价/],
  [
    "final",
    /t[o0]tal.*(?:payable|due)|grand|^nett?(?:t[o0]ta|am[ot]|rm$|$)|(?:amount|amt|balance)(?:due|payable|tobepaid)|topay|pleasepay|final|^due|应[付收]/,
  ],
  ["rounding", /r[o0]und|^rnd|adj|抹零/],
  [
    "tender",
    /cash(?!ier)|tender|paid|pay|received|tunai|bayar|visa|master|amex|debit|credit|card|wallet|实[付收]|现金|微信|支付|付款|收款|刷卡|银[行联]/,
  ],
  ["other", /service|^tip|gratuity/],
  ["total", /t[o0]ta[l1i]|^ttl|^tl$|jumlah|^amount(?:rm)?$|[合总]计|总额|总金额/],
];

interface Entry {
  role: Role;
  label: Excerpt;
  amount: Excerpt;
  cents: number;
}

/** Cash is rounded to the smallest coin. */
const MAX_ROUNDING_CENTS = 9;
const MAX_LINE_LENGTH = 200;
const SENTENCE = /(?:\p{Ll}+ ){5}|[，。]/u;
const TAX = /\b(?:tax|vat|[gshp]st|mwst|ust|tva|btw)\b|税额/i;
const WORDS = /\p{L}{3}|\p{Script=Han}{2}/u;

export interface Payable {
  finding: Finding;
  /** Whether the sheet shows a payment or a rounding, as a till's receipts do. */
  isTill: boolean;
  /** Whether it shows change or a rounding, which an invoice that was partly paid does not. */
  isCashSale: boolean;
  /** What is left to pay after a payment, which is not the total. */
  balances: Excerpt[];
  /** A sum to which taxes are added on the next lines, and the total that they make. */
  taxed?: { before: Excerpt; after: Finding };
}

export function findPayable(sheet: Sheet, field: Field): Payable | null {
  const entries = entriesOf(sheet, field);
  const firstSum = entries.findIndex(isSum);
  const firstPayment = entries.findIndex(
    (entry, at) => isPayment(entry) && (at > firstSum || entries[at + 1]?.role === "change"),
  );
  const [bill, after] =
    firstPayment < 0 ? [entries, []] : [entries.slice(0, firstPayment), entries.slice(firstPayment)];
  const finding = settle(bill, after);
  return (
    finding && {
      finding,
      balances: after.filter((entry) => isBalance(entry, bill, after)).map(({ amount }) => amount),
      taxed: taxedIn(bill),
      isCashSale: entries.some(({ role }) => role === "change" || role === "rounding"),
      isTill: firstSum >= 0 && (after.length > 0 || bill.some(({ role }) => role === "rounding")),
    }
  );
}

const isSum = ({ role, cents }: Entry): boolean => cents > 0 && ["total", "final", "subtotal"].includes(role);
const isPayment = ({ role }: Entry): boolean => role === "tender" || role === "change";

function isBalance({ role, cents }: Entry, bill: Entry[], after: Entry[]): boolean {
  const paid = after.reduce((all, entry) => all + (entry.role === "tender" ? entry.cents : 0), 0);
  return role === "final" && paid > 0 && bill.some((entry) => isSum(entry) && entry.cents === cents + paid);
}

function taxedIn(bill: Entry[]): Payable["taxed"] {
  let before: Entry | undefined;
  let taxes = 0;
  for (const entry of bill) {
    if (before && taxes > 0 && isSum(entry) && entry.cents === before.cents + taxes)
      return { before: before.amount, after: findingOf(entry) };
    if (!isSum(entry) && TAX.test(entry.label.text)) taxes += entry.cents;
    else [before, taxes] = [entry.role === "total" ? entry : undefined, 0];
  }
  return undefined;
}

const findingOf = ({ amount, label }: Entry, doubt?: string): Finding =>
  doubted({ value: [amount], label: label.text ? label : undefined, rank: Rank.labelled }, doubt);

/** `after` starts at the first line of payment. */
function settle(bill: Entry[], after: Entry[]): Finding | null {
  const change = after.find(({ role }) => role === "change");
  const tenders = after.filter(({ role, cents }) => role === "tender" && cents > 0);
  const tendered = [...tenders.map(({ cents }) => cents), tenders.reduce((all, { cents }) => all + cents, 0)];
  const isPaid = (entry: Entry): boolean => entry.cents > 0 && tendered.includes(entry.cents + (change?.cents ?? 0));
  const sums = bill.filter(isSum);
  const totals = sums.filter(({ role }) => role !== "subtotal");
  const likeliest = totals.findLast(({ role }) => role === "final") ?? totals.at(-1) ?? sums.at(-1);
  const unnamed = bill.filter(({ role }) => role === "bare");
  const confirmed = [...(likeliest ? [likeliest] : []), ...sums.toReversed(), ...after.filter(isSum), ...unnamed].find(
    isPaid,
  );
  if (confirmed) return findingOf(confirmed);
  const exact = change?.cents ? undefined : tenders[0];
  if (!likeliest) {
    const isSumOfItems = bill.length > 0 && bill.reduce((all, { cents }) => all + cents, 0) === exact?.cents;
    return exact ? findingOf(exact, isSumOfItems ? undefined : "No total was read, only a payment.") : null;
  }

  const rest = bill.slice(bill.indexOf(likeliest) + 1);
  const isRounded = ({ cents }: Entry): boolean => Math.abs(cents - likeliest.cents) <= MAX_ROUNDING_CENTS;
  const adjustment = rest.find(
    ({ role, cents, label }) => cents > 0 && (role === "rounding" || /disc|优惠|折扣/i.test(label.text)),
  );
  const adjusted =
    adjustment &&
    [...rest, ...(exact ? [exact] : [])].find(
      ({ cents }) => Math.abs(cents - likeliest.cents) === adjustment.cents && cents !== adjustment.cents,
    );
  if (adjusted) return findingOf(adjusted);
  if (adjustment?.role === "rounding") return findingOf(likeliest, "The total is rounded after this line.");
  const isContradicted = exact && (change !== undefined || exact.cents < likeliest.cents || isRounded(exact));
  if (isContradicted) return findingOf(likeliest, "The payment differs from the total.");
  const isOutdone =
    likeliest.role !== "final" && totals.some((entry) => entry.cents > likeliest.cents && !isRounded(entry));
  // Nothing can have been added to a subtotal that the payment follows at once.
  const isUnsure = isOutdone || (likeliest.role === "subtotal" && (rest.length > 0 || !after.length));
  return findingOf(likeliest, isUnsure ? "Several totals are printed, and the payment confirms none." : undefined);
}

function entriesOf(sheet: Sheet, field: Field): Entry[] {
  const entries: Entry[] = [];
  const rows = rowsOf(sheet);
  let inSummary = false;
  for (const [at, row] of rows.entries()) {
    const own = lastAmount(row, field);
    const label = row.slice(0, own ? row.offsets.indexOf(own.start) : undefined);
    const role = roleOf(label.text);
    inSummary ||= role === "summary" && entries.some(isSum);
    const next = rows[at + 1];
    const amount = own ?? (next && !WORDS.test(next.text) ? lastAmount(next, field) : undefined);
    if (!amount || (inSummary && role !== "tender" && role !== "change" && role !== "final")) continue;
    const cents = Math.abs(Math.round(Number(deriveValue({ ...field, signed: true }, amount.text).value) * 100));
    // "Rounding 12.45" gives the rounded total, not the difference.
    entries.push({ role: role === "rounding" && cents >= 100 ? "final" : role, label, amount, cents });
  }
  return entries;
}

function roleOf(label: string): Role {
  const last = label.split(/\d\s*\t/).findLast((part) => WORDS.test(part));
  if (last === undefined) return "bare";
  if (SENTENCE.test(last)) return "other";
  const letters = last.toLowerCase().replace(/\(s\)|(?<!\p{L})\d+|\d+(?!\p{L})|[^\p{L}\d]/gu, "");
  return ROLES.find(([, pattern]) => pattern.test(letters))?.[0] ?? "other";
}

/** Lines, with those of cells that stand side by side joined. */
function rowsOf({ lines }: Sheet): Excerpt[] {
  const isBeside = ({ box }: Excerpt, last: Excerpt): boolean =>
    overlapY(last.box, box) > heightOf(box) / 2 && overlapX(last.box, box) <= 0;
  return runsOf(
    lines.filter(({ text }) => text.length <= MAX_LINE_LENGTH),
    isBeside,
  ).flatMap((row) =>
    pairsOf(
      Excerpt.join(
        row.sort((a, b) => a.box[0] - b.box[0]),
        "\t",
      ),
    ),
  );
}

/** Chinese receipts print several pairs on a line: 应收：45.00 实收：50.00. */
function pairsOf(row: Excerpt): Excerpt[] {
  const starts = [
    0,
    ...Array.from(row.text.matchAll(/(?<=\d元?\s+)\p{Script=Han}{2,6}\s*[:：]/gu), ({ index }) => index),
  ];
  return starts.map((start, at) => row.slice(start, starts[at + 1]));
}

function lastAmount(row: Excerpt, field: Field): Excerpt | undefined {
  const amount = valuesIn(row, field).findLast(({ text }) => /[.,] ?\d{1,2}(?!\d)|[¥￥元]/.test(text));
  const afterMisreadSign = row.text.search(/(?<=\p{L})\d+\.\d\d$/u);
  return amount ?? (afterMisreadSign < 0 ? undefined : row.slice(afterMisreadSign));
}
