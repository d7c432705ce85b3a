// A till receipt prints several totals. This finds the one that was finally payable, checked against what was tendered.
import type { Field } from "@formwright/contracts/form";
import { deriveValue, findValues } from "@formwright/forms/values";
import { heightOf, overlapY } from "@formwright/page/geometry";
import { Excerpt } from "../sheet/excerpt.ts";
import type { Sheet } from "../sheet/sheet.ts";
import { doubted, type Finding, Rank } from "./finding.ts";

type Role = "summary" | "other" | "subtotal" | "final" | "rounding" | "change" | "total" | "tender";

/** The first that fits a line's words gives its role. OCR often drops spaces, so few of these need any. */
const ROLES: [Role, RegExp][] = [
  ["summary", /(?:gst|tax|vat) ?(?:summary|analysis|breakdown)|tax ?code/],
  ["other", /saving|saved|point|qty ?$|quantity|items? ?(?:\(s\))? ?$|count$|supplies/],
  ["change", /change|kembali|\bbaki|找零/],
  ["subtotal", /sub.?t[o0]ta|excl|before|b4|小计/],
  [
    "final",
    /r[o0]und(?:ed|ing)? ?t[o0]ta|t[o0]tal.*(?:round|after|aft\b|adj|payable|due)|grand|\bnett?(?: ?(?:t[o0]ta|am[ot])| ?(?:rm)?$)|(?:amount|amt|balance) ?(?:due|payable|to ?be ?paid)|to ?pay\b|final|^due/,
  ],
  ["rounding", /r[o0]und|\brnd|\badj/],
  ["tender", /cash(?!ier)|tender|paid|payment|received|tunai|bayar|visa|master|amex|debit|credit|card/],
  ["other", /disc|^(?:gst|tax|vat)|t[o0]tal ?(?:gst|tax|vat|sst)(?!.*incl)|included ?in|includes|service|\btip\b/],
  ["total", /t[o0]ta[l1i]|\bttl\b|jumlah|^amount(?: ?rm)?$/],
];

interface Entry {
  role: Role;
  label: Excerpt;
  amount: Excerpt;
  cents: number;
}

/** Cash is rounded to the smallest coin. */
const MAX_ROUNDING_CENTS = 9;

/** With no payment or rounding the sheet is no till receipt, and the result ranks behind any labelled value. */
export function findPayable(sheet: Sheet, field: Field): Finding | null {
  const entries = entriesOf(sheet, field);
  const settled = entries.findIndex((entry, at) => isPayment(entry) && entries.slice(0, at).some(isSum));
  const isTill = settled >= 0 || entries.some((entry) => entry.role === "rounding");
  const sums = (settled < 0 ? entries : entries.slice(0, settled)).filter(isSum);
  const paid = paidIn(entries.slice(Math.max(settled, 0)));
  const totals = sums.filter((entry) => entry.role !== "subtotal");
  const likeliest = totals.findLast((entry) => entry.role === "final") ?? totals.at(-1) ?? sums.at(-1);
  if (!likeliest) return null;
  const confirmed = [likeliest, ...entries.filter(isSum).reverse()].find((entry) => paid.includes(entry.cents));
  const isRounded = (entry: Entry): boolean => Math.abs(entry.cents - likeliest.cents) <= MAX_ROUNDING_CENTS;
  const rounding = entries
    .slice(entries.indexOf(likeliest) + 1)
    .find((entry) => entry.role === "rounding" && entry.cents);
  const afterRounding =
    rounding &&
    entries.slice(entries.indexOf(rounding)).find((entry) => isRounded(entry) && entry.cents !== likeliest.cents);
  const chosen = confirmed ?? afterRounding ?? likeliest;
  const finding: Finding = { value: [chosen.amount], label: chosen.label, rank: isTill ? Rank.labelled : Rank.sentence - 1 };
  if (confirmed || afterRounding) return finding;
  if (rounding) return doubted(finding, "The total is rounded after this line.");
  const isOutdone = totals.some((entry) => entry.cents > chosen.cents && !isRounded(entry)) && chosen.role !== "final";
  return doubted(
    finding,
    isOutdone || chosen.role === "subtotal" ? "Several totals are printed, and the payment confirms none." : undefined,
  );
}

const isSum = ({ role, cents }: Entry): boolean =>
  cents > 0 && (role === "total" || role === "final" || role === "subtotal");
const isPayment = ({ role }: Entry): boolean => role === "tender" || role === "change";

/** What the payment lines say was owed. */
function paidIn(entries: Entry[]): number[] {
  const change = entries.find((entry) => entry.role === "change")?.cents ?? 0;
  return entries.filter((entry) => entry.role === "tender").map((entry) => entry.cents - change);
}

function entriesOf(sheet: Sheet, field: Field): Entry[] {
  const entries: Entry[] = [];
  const rows = rowsOf(sheet);
  for (const [at, row] of rows.entries()) {
    const amount = lastAmount(row, field);
    const label = row.slice(0, amount ? row.offsets.indexOf(amount.start) : undefined);
    const role = roleOf(label.text);
    if (role === "summary" && entries.some(isPayment)) break;
    const next = rows[at + 1];
    const dropped = !amount && next && !/\p{L}{3}/u.test(next.text) ? lastAmount(next, field) : undefined;
    const figure = amount ?? dropped;
    const followsRounding = entries.at(-1)?.role === "rounding" && !/\p{L}{3}/u.test(label.text);
    if (!figure || !(role || followsRounding)) continue;
    const value = Number(deriveValue({ ...field, signed: true }, figure.text).value);
    const cents = Math.abs(Math.round(value * 100));
    const isRoundedSum = (role ?? "rounding") === "rounding" && cents >= 100;
    entries.push({ role: isRoundedSum ? "final" : (role ?? "other"), label, amount: figure, cents });
  }
  return entries;
}

function roleOf(label: string): Role | undefined {
  const words = label
    .toLowerCase()
    .replace(/[^\p{L}\d()]+/gu, " ")
    .trim();
  const last = label.split(/\d\s*\t/).at(-1)!;
  if (last !== label && /\p{L}{3}/u.test(last)) return roleOf(last);
  return ROLES.find(([, pattern]) => pattern.test(words) || pattern.test(words.replaceAll(" ", "")))?.[0];
}

/** Lines, with those of cells that stand side by side joined. */
function rowsOf({ lines }: Sheet): Excerpt[] {
  const rows: Excerpt[][] = [];
  for (const line of lines) {
    const last = rows.at(-1)?.at(-1)?.box;
    const isBeside =
      last && overlapY(last, line.box) > heightOf(line.box) / 2 && (last[2] <= line.box[0] || line.box[2] <= last[0]);
    if (isBeside) rows.at(-1)!.push(line);
    else rows.push([line]);
  }
  return rows.map((row) =>
    Excerpt.join(
      row.sort((a, b) => a.box[0] - b.box[0]),
      "\t",
    ),
  );
}

function lastAmount(row: Excerpt, field: Field): Excerpt | undefined {
  return findValues(field, row.text)
    .map(({ start, end }) => row.slice(start, end))
    .findLast(({ text }) => /[.,] ?\d{1,2}(?!\d)/.test(text)) ?? withMisreadSign(row);
}

function withMisreadSign(row: Excerpt): Excerpt | undefined {
  const start = row.text.search(/(?<=\p{L})\d+\.\d\d$/u);
  return start < 0 ? undefined : row.slice(start);
}
