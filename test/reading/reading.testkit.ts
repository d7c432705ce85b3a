// Runs the readers and the judge together on drawn pages, as the pipeline runs them.
import { decide, prepare } from "../../fit/case.ts";
import { pagesOf } from "../../fit/sketches.ts";
import { builtinForm } from "../../libs/forms/src/builtin.ts";
import { parseForm } from "../../libs/forms/src/definition.ts";
import { judge } from "../../libs/reading/src/judge/judge.ts";

/** For tests that are about something other than the score, and must hold whenever the judge is fitted again. */
const LENIENT = 0.2;

export const lenient = (key) => ({ ...builtinForm(key), min_score: LENIENT });
export const formOf = (fields, rest = {}) =>
  parseForm({ key: "test", title: "Test", locale: "en-US", min_score: LENIENT, fields, ...rest });

export const page = (drawing) => pagesOf([drawing])[0];
export const scan = (drawing, confidence = 0.999) => pagesOf([drawing], confidence)[0];

/**
 * `pages` are drawings or layouts. `reread` gives a word's second reading, `asked` the words that were read again, and
 * `pending` those that are still asked for.
 */
export async function readAll(forms, pages, { reread, ...rest } = {}) {
  const layouts = [pages].flat().map((one, at) => (typeof one === "string" ? { ...page(one), page: at + 1 } : one));
  const wordAt = (crop) => layouts.find((one) => one.page === crop.page).segments.find(({ box }) => box === crop.box);
  const [rereadings, asked] = [[], []];
  const readAgain = async (crops) => {
    for (const crop of crops) {
      const word = wordAt(crop);
      const text = reread(word.text);
      asked.push(word.text);
      rereadings.push({ ...crop, text, confidence: Array.from(text, () => word.confidence[0]) });
    }
  };
  const document = { forms: [forms].flat(), layouts, rereadings, readAgain: reread && readAgain, ...rest };
  const verdict = await decide(prepare(document), judge);
  return { records: verdict.records, asked, pending: verdict.reread.map((crop) => wordAt(crop).text) };
}

/** The first record. */
export async function read(forms, pages, options?) {
  const { records, ...rest } = await readAll(forms, pages, options);
  return { ...records[0], ...rest };
}

/** A value with its state, or its reason if it is not filled. */
export const outcome = ({ value, reason }) => [value, reason ?? "filled"];

export const valuesIn = (row) => Object.fromEntries(Object.entries(row).map(([key, { value }]) => [key, value]));
export const filledIn = (row) =>
  valuesIn(Object.fromEntries(Object.entries(row).filter(([, { fill_state }]) => fill_state === "filled")));

export const dataOf = (values, rest = {}) => ({
  origin: "factur-x.xml",
  page: null,
  kind: "invoice",
  values,
  lines: [],
  currency: null,
  ...rest,
});

export const ROWS = [
  "Steel bracket            2        10.00         20.00",
  "Safety goggles           3        15.00         45.00",
  "Pallet wrap              5         7.00         35.00",
];
export const HEADER = "Description            Qty   Unit price        Amount";
export const SUMS = [
  "                              Subtotal         100.00",
  "                              Tax               20.00",
  "                              Total            120.00",
];

export const invoiceOf = ({ title = "INVOICE", number = "INV-2041", rows = ROWS, after = ["", ...SUMS] } = {}) =>
  [
    "Alder Tooling Ltd",
    title,
    "",
    `Invoice number: ${number}`,
    "Invoice date: 14 March 2026",
    "",
    HEADER,
    ...rows,
    ...after,
  ].join("\n");
