import { readFileSync } from "node:fs";

const plain = (value) => (value === null ? null : String(value).normalize("NFKC").replaceAll(/\s/g, ""));
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

function comparable(draft, valueOf) {
  // A derived status depends on the day of the run.
  const { status: _, ...fields } = draft.fields;
  const row = (cells) => mapValues(cells, (cell) => plain(valueOf(cell)));
  return { fields: row(fields), slots: mapValues(draft.slots ?? {}, (rows) => rows.map(row)) };
}

export const valuesOf = (draft) => comparable(draft, (cell) => cell.value);

/** The values of the first draft in the truth file beside a document. */
export const truthOf = (file) =>
  comparable(JSON.parse(readFileSync(file.replace(/\.\w+$/, ".truth.json"), "utf8")).drafts[0], (value) => value);
