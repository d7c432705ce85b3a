// Integers, decimals and money, with sign, currency and power of ten.
import type { Scalar } from "@formwright/contracts/draft";
import type { Field } from "@formwright/contracts/form";
import { notation, notationFor, spelt } from "@formwright/language/patterns";
import { Decimal } from "decimal.js";
import { foldInPlace } from "../fold.ts";
import { type Amount, findAmounts, MINUS_WORD, RAISED_DIGITS } from "./amount-spellings.ts";
import { dropsLastPower, LARGE_POWER, PLACE_NAME, readChineseAmount, YUAN } from "./chinese-numerals.ts";
import { countries } from "./countries.ts";
import { type Figures, readFigures } from "./figures.ts";
import { blankOut, type Derivation, flawed, type ValueContext, type ValueType } from "./type.ts";
import { CURRENCY, currenciesIn, namesCurrency, namesOtherCurrency, powerOf, statedPower } from "./units.ts";

const MAX_DIGITS = 20;

/** A number in the result's spelling. */
function spellNumber(field: Field, number: Decimal): Scalar {
  const unsignedZero = number.isZero() ? number.abs() : number;
  if (field.type === "money") return unsignedZero.toFixed(Math.max(2, number.decimalPlaces()));
  return field.type === "integer" ? unsignedZero.toNumber() : unsignedZero.toFixed();
}

const COMPLETE = new RegExp(`${LARGE_POWER}|${YUAN}`);

/** The power of ten from the printed number to the field's own unit. */
function exponentOf(field: Field, amount: Amount, unit: string): number {
  const own = amount.power ?? (field.type === "money" ? amount.letter : undefined);
  const isComplete = COMPLETE.test((amount.words ?? "") + amount.tail);
  const printed = own ? powerOf(own) : isComplete || unit === "" ? 0 : statedPower(unit);
  // Money is always in whole units. Another number whose label says 万 is asked for in that unit.
  const hasUnit = own !== undefined || isComplete || printed > 0;
  return field.type !== "money" && hasUnit ? printed - statedPower(foldInPlace(field.label)) : printed;
}

const WHOLE_CURRENCIES = Object.values(countries).flatMap((country) =>
  country.hasWholePrices ? country.currency : [],
);
/** Wherever these lead an amount, a comma before three digits groups them. */
const GROUPS_BY_COMMA = /(?<!R)\$|[£¥₹₩]|RM/;

/** What is printed with the figures may settle their decimal mark, whatever the document's is. */
function contextOf(field: Field, amount: Amount, context: ValueContext): ValueContext {
  const { figures = "", noCents, lead, power = "", tail } = amount;
  if (/\p{Script=Han}/u.test(power + tail)) return { decimalMark: "." };
  const named = currenciesIn(`${lead} ${tail}`)[0]?.codes[0] ?? countries[context.origin?.currency ?? ""]?.currency;
  const isWhole = field.type === "money" && !power && WHOLE_CURRENCIES.includes(named) && /[.,]\d{3}$/.test(figures);
  if (noCents || isWhole || (amount.raised?.length === 2 && !/[.,]\d\d?$/.test(figures)))
    return { decimalMark: figures.includes(".") ? "," : "." };
  const isGrouped = !context.decimalMark && GROUPS_BY_COMMA.test(lead) && /,\d{3}$/.test(figures);
  return isGrouped ? { decimalMark: "." } : context;
}

interface Size extends Figures {
  /** Why there is an alternative. */
  doubt?: "decimal_mark_open" | "raised_digits";
}

/** Raised digits are cents ($48⁹⁵), tenths of a cent ($3.49⁹), an exponent (10³) or the mark of a footnote. */
function withRaised(field: Field, { raised, lead, tail }: Amount, figures: Figures): Size {
  if (!raised || figures.alternative) return { ...figures, doubt: "decimal_mark_open" };
  const digits = Array.from(raised, (digit) => RAISED_DIGITS.indexOf(digit)).join("");
  const { plain } = figures;
  if (field.type === "money" && digits.length === 2 && !plain.includes(".")) {
    // Footnotes seldom reach twenty, and never start with a nought.
    const areCents = digits[0] === "0" || (digits[0] !== "1" && namesCurrency(`${lead} ${tail}`));
    return { plain: `${plain}.${digits}`, alternative: areCents ? undefined : plain, doubt: "raised_digits" };
  }
  const other =
    plain === "10" ? `1e${digits}` : digits === "9" && /^\d\.\d\d$/.test(plain) ? plain + digits : undefined;
  return { plain, alternative: field.type === "money" && plain === "10" ? undefined : other, doubt: "raised_digits" };
}

function sizeOf(field: Field, amount: Amount, context: ValueContext): Size | null {
  if (amount.words) {
    const size = readChineseAmount(amount.words);
    return size && { plain: size.toFixed() };
  }
  const figures = readFigures(amount.figures!, contextOf(field, amount, context), field.type === "money");
  return figures && withRaised(field, amount, figures);
}

const MINUS = new RegExp(`-|${MINUS_WORD}`, "u");
const MINUS_AFTER = new RegExp(`-|${spelt(notationFor("minusAfter"))}`);
const DEBIT = new RegExp(spelt(notationFor("debitMark")));

function signOf({ bracketed, lead, sign = "", figures = "" }: Amount): "plus" | "minus" | "open" {
  if (bracketed || MINUS.test(lead)) return "minus";
  // Japanese receipts close an amount with a dash, so that nothing can be added to it.
  if (sign === "-" && lead.includes("¥") && !figures.includes(".")) return "plus";
  // After rupees, Cr is as often ten million.
  if (DEBIT.test(sign) || (sign.includes("r") && currenciesIn(lead).some(({ codes }) => codes.includes("INR"))))
    return "open";
  return MINUS_AFTER.test(sign) ? "minus" : "plus";
}

function readAmount(field: Field, amount: Amount, context: ValueContext): Derivation {
  const size = sizeOf(field, amount, context);
  if (!size || new Decimal(size.plain).precision(true) > MAX_DIGITS) return flawed(null, "number_ill_formed");

  const unit = foldInPlace(context.unit ?? "");
  const sign = signOf(amount);
  const factor = new Decimal(10).pow(exponentOf(field, amount, unit)).times(sign === "minus" ? -1 : 1);
  const number = factor.times(size.plain);
  if (field.type === "integer" && !Number.isSafeInteger(number.toNumber())) return flawed(null, "not_whole");
  const value = spellNumber(field, number);
  const marks = `${amount.lead} ${amount.tail}${amount.words ?? ""}`;
  if (field.currency && [marks, unit].some((text) => namesOtherCurrency(text, field.currency!))) {
    return flawed(value, "other_currency", { currency: field.currency });
  }
  if (number.lt(0) && !field.signed) return flawed(value, "negative");
  if (size.alternative) {
    return { ...flawed(value, size.doubt!), alternative: spellNumber(field, factor.times(size.alternative)) };
  }
  if (sign === "open") return { ...flawed(value, "sign_open"), alternative: spellNumber(field, number.negated()) };
  return amount.words && dropsLastPower(amount.words) ? flawed(value, "last_numeral_open") : { value };
}

/** What may stand beside a number without changing it. */
const HARMLESS = new RegExp(String.raw`${notation("besideAmount")}|[\s()[\]:;,.。、*_=⊗ⓧ|@†‡${RAISED_DIGITS}]`, "gu");
/** Invoicing programs mark a taxable amount with a T. */
const TAXABLE = /^[\d,]+\.\d\dT$/;
const QUALIFIER = new RegExp(`[~<>≤≥±+]|${LARGE_POWER}|${notation("approximate")}`);
const PRICE_BASIS = new RegExp(String.raw`^(?:/\p{L}{1,6}|${notation("each")})?$`, "u");

/** Whether the text around the numbers could make them mean something else. */
function isQualified(field: Field, text: string, amounts: Amount[]): boolean {
  const rest = blankOut(text, amounts);
  const [before, after] = [rest.slice(0, amounts[0]!.start), rest.slice(amounts[0]!.start)];
  const endsInLookalike = /^[OoIl]\b/.test(text.slice(amounts[0]!.end));
  if (endsInLookalike || QUALIFIER.test(rest) || /\d/.test(rest) || !/^[x×]?$/i.test(before.replace(HARMLESS, "")))
    return true;
  if (TAXABLE.test(text)) return false;
  const suffix = after.replace(HARMLESS, "");
  // A count may have its measure (3 台, 12 pcs), and a price what it is for (80 元/件).
  return field.type === "money" ? !PRICE_BASIS.test(suffix) : !/^[\p{L}°/]{0,12}$/u.test(suffix);
}

const UNIT_PART = new RegExp(`[\\s_():/%-]|${notation("besideAmount")}|${PLACE_NAME}|${CURRENCY}`, "gu");

function derive(field: Field, printed: string, context: ValueContext): Derivation {
  const text = foldInPlace(printed).replace(/\s+/g, (gap) => (gap.includes("\n") || gap.length === 1 ? " " : "  "));
  if (/\d\*{2,}\d|^\W*\*{3,}\W*$/.test(text)) return flawed(null, "number_masked");
  const amounts = findAmounts(field, text, context);
  const readings = amounts.map((amount) => readAmount(field, amount, context));
  const first = readings[amounts.findIndex((amount) => amount.figures)] ?? readings[0];
  if (!first) return flawed(null, text.replace(UNIT_PART, "") === "" ? "only_unit" : "no_number");
  if (first.flaw) return first;

  const inWordsAndFigures = amounts.length === 2 && !amounts[0]!.words !== !amounts[1]!.words;
  if (readings.some((reading) => reading.value !== first.value)) {
    return inWordsAndFigures ? flawed(first.value, "words_differ") : flawed(first.value, "several_numbers");
  }
  if (isQualified(field, text, amounts)) return flawed(first.value, "number_qualified");
  return readings.find((reading) => reading.flaw) ?? (inWordsAndFigures ? { ...first, proven: true } : first);
}

export const numbers: ValueType = {
  find: (field, text, context) => findAmounts(field, text, context).map(({ start, end }) => ({ start, end })),
  derive,
};
