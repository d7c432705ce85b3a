import { builtinForm } from "@formwright/forms/builtin";
import { parseForm } from "@formwright/forms/definition";
import type { Layout } from "@formwright/page/layout";
import { verifyRecords } from "./verify-records.ts";

export { sketch } from "../../table-detect/src/sketch.testkit.ts";

export const application = builtinForm("project-application");
export const formOf = (fields, rest = {}) =>
  parseForm({ key: "test", title: "Test", locale: "en-US", fields, ...rest });

/** The nth place of a text on a page. */
export function spanOf(layout: Layout, text: string, nth = 0) {
  let start = -1;
  for (let seen = 0; seen <= nth; seen++) start = layout.text.indexOf(text, start + 1);
  if (start < 0) throw new Error(`"${text}" is not on the page`);
  return { page: layout.page, start, end: start + text.length };
}

// Each of these makes a proposal once it is given the page.
export const matched =
  (key, value, { label = "", unit = "", nth = 0, row = null, rank = 0, doubt } = {}) =>
  (layout) => ({
    extractor: "rule",
    key,
    row,
    rank,
    doubt,
    value: value ? [spanOf(layout, value, nth)] : [],
    label: label ? [spanOf(layout, label)] : [],
    unit: unit ? [spanOf(layout, unit)] : [],
  });
export const said =
  (key, value, snippet = value, row = null) =>
  (layout) => ({ extractor: "llm", key, row, value, snippet, pages: [layout.page] });
export const embedded =
  (key, value, { row = null, currency = null } = {}) =>
  () => ({ extractor: "embedded", key, row, value, origin: "factur-x.xml", page: null, currency });

/** Verifies one page. With `reread`, which gives a word's second reading, it goes on as the orchestrator would. */
export async function verify(form, layout, proposals, { reread, findOrganisations = null } = {}) {
  const record = {
    form: form.key,
    pages: [layout.page],
    extent: [],
    tables: {},
    proposals: proposals.map((make) => make(layout)),
  };
  const input = {
    forms: [form],
    layouts: [layout],
    records: [record],
    rereadings: [],
    asOf: "2027-01-01",
    findOrganisations,
  };
  const first = await verifyRecords(input);
  const wordAt = (crop) => layout.segments.find((segment) => segment.box === crop.box).text;
  const asked = first.reread.map(wordAt);
  if (!reread) return { ...first.records[0], asked };
  const rereadings = first.reread.map((crop) => {
    const text = reread(wordAt(crop));
    return { ...crop, text, confidence: Array.from(text, () => layout.segments[0].confidence[0]) };
  });
  const second = await verifyRecords({ ...input, rereadings });
  return { ...second.records[0], asked, askedAgain: second.reread.map(wordAt) };
}

/** A value with its state, or its reason if it is not filled. */
export const outcome = ({ value, reason }) => [value, reason ?? "filled"];
