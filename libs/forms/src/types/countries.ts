// How countries write dates and numbers, and the marks by which a page shows its country.

export type Order = "day" | "month" | "year";

export interface Country {
  /** What a date in figures starts with. Absent where both day and month are common. */
  order?: Order;
  decimalMark?: "." | ",";
  /** A currency that is the country's alone. */
  currency?: string;
  /** Its dialling code. */
  dial?: string;
  /** A postcode whose shape no other country has. */
  postcode?: RegExp;
  /** Prices have no cents, and thousands are grouped by either mark. */
  hasWholePrices?: boolean;
  /** A calendar in use beside the common one: the year before its first, and the years that may be its own. */
  calendar?: { offset: number; from: number; to: number };
}

/** After a town and no comma, the other states' codes are as often words: ID 12345. */
const STATES =
  "AK|AL|AR|AZ|CA|CT|DC|FL|GA|IA|IL|KS|KY|LA|MA|MD|MI|MN|MO|MS|MT|NC|ND|NE|NH|NJ|NM|NV|NY|OH|PA|RI|SC|SD|TN|TX|UT|VA|VT|WA|WI|WV|WY";
const ZIP = new RegExp(
  String.raw`[A-Za-z](?:[,.]? +(?:${STATES})|,(?: *(?:CO|DE|HI|ID|IN|ME|OK|OR)|${STATES}))[,.]? *\d{5}(?!\d|-\d{3}\b)`,
);

// prettier-ignore
export const countries: Record<string, Country> = {
  US: { order: "month", decimalMark: ".", postcode: ZIP },
  CA: { currency: "CAD", postcode: /\b[ABCEGHJ-NPRSTVXY]\d[A-Z] \d[A-Z]\d\b/ },
  GB: { order: "day", decimalMark: ".", currency: "GBP", dial: "44", postcode: /(?<=^|[A-Za-z][,.]? )[A-Z]{1,2}\d[A-Z\d]? \d[ABD-HJLNP-UW-Z]{2}\b/m },
  IE: { order: "day", decimalMark: ".", dial: "353" },
  AU: { order: "day", decimalMark: ".", currency: "AUD", dial: "61", postcode: /\b(?:NSW|VIC|QLD|TAS),? \d{4}\b/ },
  NZ: { order: "day", decimalMark: ".", currency: "NZD", dial: "64" },
  ZA: { order: "day", currency: "ZAR", dial: "27" },
  IN: { order: "day", decimalMark: ".", currency: "INR", dial: "91" },
  SG: { order: "day", decimalMark: ".", currency: "SGD", dial: "65" },
  MY: { order: "day", decimalMark: ".", currency: "MYR", dial: "60" },
  HK: { order: "day", decimalMark: ".", currency: "HKD", dial: "852" },
  AE: { order: "day", decimalMark: ".", currency: "AED", dial: "971" },
  TH: { order: "day", decimalMark: ".", currency: "THB", dial: "66", calendar: { offset: 1957, from: 50, to: 85 } },
  ID: { order: "day", decimalMark: ",", currency: "IDR", dial: "62", hasWholePrices: true },
  VN: { order: "day", decimalMark: ",", currency: "VND", dial: "84", hasWholePrices: true },
  /** The euro's countries, where nothing says which. */
  EU: { order: "day", currency: "EUR" },
  DE: { order: "day", decimalMark: ",", dial: "49" },
  AT: { order: "day", decimalMark: ",", dial: "43" },
  CH: { order: "day", decimalMark: ".", currency: "CHF", dial: "41" },
  FR: { order: "day", decimalMark: ",", dial: "33" },
  BE: { order: "day", decimalMark: ",", dial: "32" },
  NL: { order: "day", decimalMark: ",", dial: "31" },
  ES: { order: "day", decimalMark: ",", dial: "34" },
  IT: { order: "day", decimalMark: ",", dial: "39" },
  PT: { order: "day", decimalMark: ",", dial: "351" },
  PL: { order: "day", decimalMark: ",", currency: "PLN", dial: "48" },
  DK: { order: "day", decimalMark: ",", currency: "DKK", dial: "45" },
  NO: { order: "day", decimalMark: ",", currency: "NOK", dial: "47" },
  SE: { order: "year", decimalMark: ",", currency: "SEK", dial: "46" },
  BR: { order: "day", decimalMark: ",", currency: "BRL", dial: "55" },
  MX: { order: "day", decimalMark: ".", currency: "MXN", dial: "52" },
  AR: { order: "day", decimalMark: ",", currency: "ARS", dial: "54" },
  CL: { order: "day", decimalMark: ",", currency: "CLP", dial: "56", hasWholePrices: true },
  CO: { order: "day", decimalMark: ",", currency: "COP", dial: "57", hasWholePrices: true },
  CN: { order: "year", decimalMark: ".", currency: "CNY", dial: "86" },
  KR: { order: "year", decimalMark: ".", currency: "KRW", dial: "82" },
  JP: { order: "year", decimalMark: ".", currency: "JPY", dial: "81", postcode: /〒 ?\d{3}-\d{4}/, calendar: { offset: 2018, from: 1, to: 15 } },
  TW: { order: "year", decimalMark: ".", currency: "TWD", dial: "886", calendar: { offset: 1911, from: 40, to: 149 } },
};
