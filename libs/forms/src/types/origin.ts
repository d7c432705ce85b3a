// Where a document seems to come from, by its addresses, currency and language, and what follows for its values.
import { languageOf, lazily } from "@formwright/language/lexicon";
import { keyedWords, wholeWords, WORD_START, wordKey } from "@formwright/language/patterns";
import { countries, type Country } from "./countries.ts";
import { codesOf, CURRENCY } from "./units.ts";

/** Countries are keys of `countries`. */
export interface Origin {
  /** The countries that addresses and telephone numbers show, in order. The first is usually the issuer's. */
  addresses: string[];
  /** The country of the currency that most amounts are in. */
  currency?: string;
  language?: string;
}

const countryWith = (fits: (country: Country) => boolean): string | undefined =>
  Object.keys(countries).find((code) => fits(countries[code]!));

const countryNames = lazily(() => {
  const names = keyedWords((pack) => pack.countries);
  const any = wholeWords(names.map(([name]) => name));
  return {
    codes: new Map(names.map(([name, code]) => [wordKey(name), code])),
    // An address gives its country apart from other words, unlike "Bank of Ireland" or "India ink".
    pattern: new RegExp(String.raw`(?<=(?:^|[\t,:|·•-]|  |\d[A-Z]{0,2}) ?)${any}(?! ?[A-Za-z])`, "gm"),
  };
});

const PHONE = /(?<![\w+])\+ ?(\d{2,3})\)?(?:[ ()./-]{0,3}\d){7}/g;

function addressesIn(text: string): string[] {
  const { codes, pattern } = countryNames();
  const signs: [at: number, country: string | undefined][] = [];
  for (const { 0: name, index } of text.matchAll(pattern)) signs.push([index, codes.get(wordKey(name))]);
  for (const { 1: digits, index } of text.matchAll(PHONE)) {
    signs.push([index, countryWith(({ dial }) => dial !== undefined && digits!.startsWith(dial))]);
  }
  for (const [code, { postcode }] of Object.entries(countries)) if (postcode) signs.push([text.search(postcode), code]);
  const inOrder = signs.filter(([at]) => at >= 0).sort(([a], [b]) => a - b);
  return [...new Set(inOrder.flatMap(([, country]) => country ?? []))];
}

const PRICED = new RegExp(`${WORD_START}(${CURRENCY})(?=\\)?:?[ \\t]*-?\\d)|(?<=\\d ?)(${CURRENCY})`, "g");

function currencyIn(text: string, addresses: string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const match of text.matchAll(PRICED)) {
    const codes = codesOf(match[1] ?? match[2]!);
    counts.set(codes, (counts.get(codes) ?? 0) + 1);
  }
  const [[codes] = [""]] = [...counts].sort(([, a], [, b]) => b - a);
  // All the world bills in dollars, and a shared sign names no country, so these only bear out an address.
  const [first = ""] = addresses;
  if (codes.includes(first === "US" ? "USD" : (countries[first]?.currency ?? "none"))) return first;
  return countryWith(({ currency }) => currency === codes);
}

/** `text` is folded. */
export function originOf(text: string): Origin {
  const addresses = addressesIn(text);
  return { addresses, currency: currencyIn(text, addresses), language: languageOf(text) ?? undefined };
}

/** Languages whose countries differ, and so say nothing by themselves. */
const SPREAD: Record<string, (keyof Country)[]> = { en: ["order"], es: ["decimalMark"] };

const likelyCountries = new Map<string, string | undefined>();

/** The country that a locale or a language names or implies. */
export function countryOf(locale: string): string | undefined {
  if (!likelyCountries.has(locale)) likelyCountries.set(locale, new Intl.Locale(locale).maximize().region);
  return likelyCountries.get(locale);
}

export interface Custom<T> {
  /** The likeliest, if anything speaks for one. */
  value?: T;
  isSettled: boolean;
}

/**
 * Weighs the page against the form's locale, whose custom is `local`. Two signs that agree outrank the locale, and so
 * does a language that always puts the day first. One sign, or signs that disagree, leave open what the locale denies.
 */
export function customOf<Key extends "order" | "decimalMark">(
  key: Key,
  origin: Origin | undefined,
  local: Country[Key],
  applies: (value: Country[Key]) => boolean = () => true,
): Custom<Country[Key]> {
  const { addresses = [], currency, language } = origin ?? {};
  const of = (code: string | undefined): Country[Key][] => {
    const value = countries[code ?? ""]?.[key];
    return value !== undefined && applies(value) ? [value] : [];
  };
  const spoken = language && !SPREAD[language]?.includes(key) ? of(countryOf(language)) : [];
  const placed = [...of(addresses[0]), ...of(currency)];
  // Chinese is also written where the day comes first, and English where the comma marks decimals.
  const signs = placed.length > 0 && (spoken[0] === "year" || language === "en") ? placed : [...placed, ...spoken];
  const [value] = signs;
  const isOrderOpen = key === "order" && addresses[0] !== undefined && !countries[addresses[0]]!.order;
  if (value === undefined) return { value: local, isSettled: local !== undefined && !isOrderOpen };
  if (signs.some((sign) => sign !== value)) return { value: local ?? value, isSettled: false };
  const isContested = addresses.flatMap(of).some((other) => other !== value);
  if (isContested || isOrderOpen) return { value, isSettled: value === local && !isOrderOpen };
  const isStrong = signs.length > 1 || spoken[0] === "day";
  const mayStandAlone = local === undefined && placed.length > 0 && value !== "year";
  return { value, isSettled: isStrong || mayStandAlone || value === local };
}
