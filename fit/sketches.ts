// Small drawn pages, each with one behaviour that the reader must keep. They are tests, and examples for the fit.
import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";
import type { Form } from "../libs/contracts/src/form.ts";
import { builtinForm } from "../libs/forms/src/builtin.ts";
import { parseForm } from "../libs/forms/src/definition.ts";
import { slotStateOf } from "../libs/drafts/src/summary.ts";
import type { Layout } from "../libs/page/src/layout.ts";
import type { VerifiedRecord } from "../libs/page/src/verdict.ts";
import { spellingOf } from "../services/cli/src/eval/judge.ts";
import type { TrueRow } from "../services/cli/src/eval/truth.ts";
import { sketch } from "../services/table-detect/src/sketch.testkit.ts";
import type { Case } from "./case.ts";

interface Expected {
  /** Only if several forms are offered; null for a record that fits none. */
  form?: string | null;
  /** Each must be filled with this value or, for null, not be filled. */
  fields?: TrueRow;
  slots?: Record<string, TrueRow[]>;
  /** What must not be filled: a field, a slot, or `slot.ROW.column`. */
  flag?: string[];
}

interface Written {
  name: string;
  form: string | object | (string | object)[];
  /** A line `@ N` stands for N empty lines. */
  pages: string[];
  confidence?: number;
  said?: [key: string, value: string, snippet: string, row?: number][];
  drafts: Expected[];
  ends?: Record<string, string>;
}

export type Sketch = Case & Pick<Written, "drafts" | "ends">;

const FOLDER = new URL("./sketches/", import.meta.url);
const WEIGHT = 10;
/** Starts a miss that is a wrong `filled`. */
export const SILENT = "SILENT ";

export const pagesOf = (drawings: string[], confidence?: number): Layout[] =>
  drawings.map((drawing, at) =>
    sketch(`\n${drawing.replace(/^@ (\d+)\n/gm, (_, count) => "\n".repeat(count))}`, { page: at + 1, confidence }),
  );

export function loadSketches(): Sketch[] {
  return readdirSync(FOLDER).flatMap((file) => {
    const { forms = {}, cases } = parse(readFileSync(new URL(file, FOLDER), "utf8")) as {
      forms?: Record<string, object>;
      cases: Written[];
    };
    const formOf = (given: string | object): Form =>
      typeof given === "string" && given.startsWith("builtin:")
        ? builtinForm(given.slice("builtin:".length))!
        : parseForm({ key: "form", title: "Form", ...(typeof given === "string" ? forms[given] : given) });
    return cases.map(({ name, form, pages, confidence, said, drafts, ends }): Sketch => ({
      name: `${file.replace(".yaml", "")}: ${name}`,
      set: "sketches",
      family: name,
      weight: said && !drafts[0]?.flag ? 0 : WEIGHT,
      forms: [form].flat().map(formOf),
      layouts: pagesOf(pages, confidence),
      said: said?.map(([key, value, snippet, row = null]) => ({
        extractor: "llm",
        key,
        value,
        snippet,
        row,
        pages: pages.map((_, at) => at + 1),
      })),
      truth: {
        loose: false,
        drafts: drafts.map(({ fields = {}, slots = {}, flag = [] }) => ({ fields, slots, flag })),
      },
      drafts,
      ends,
    }));
  });
}

/** How the records differ from what a sketch expects. */
export function missesOf({ drafts, ends = {}, forms, said }: Sketch, records: VerifiedRecord[]): string[] {
  if (records.length !== drafts.length) return [`${records.length} records, not ${drafts.length}`];
  const ofEnds = Object.entries(ends).flatMap(([slot, end]) =>
    records[0]!.tables[slot]?.state === end ? [] : `${slot} is not ${end}`,
  );
  const ofRecords = drafts.flatMap(({ form: key, fields = {}, slots = {}, flag = [] }, at) => {
    const record = records[at]!;
    const form = forms.find((one) => one.key === record.form);
    if (key !== undefined && key !== record.form) return `record ${at} has the form ${record.form}`;
    const compare = (
      prefix: string,
      wanted: TrueRow,
      found: VerifiedRecord["fields"] = {},
      among = form?.fields ?? [],
    ): string[] =>
      Object.entries(wanted).flatMap(([name, want]) => {
        const [got, field] = [found[name], among.find((one) => one.key === name)];
        const isFilled = got?.fill_state === "filled";
        const isRight =
          want === null
            ? !isFilled || (said !== undefined && got.extractor !== "llm")
            : isFilled &&
              [want].flat().some((one) => spellingOf(field, one, false) === spellingOf(field, got.value, false));
        return isRight
          ? []
          : `${isFilled ? SILENT : ""}${prefix}${name}: want ${JSON.stringify(want)}, got ${JSON.stringify(got?.value)} (${got?.doubt?.code ?? got?.reason}, ${got?.score})`;
      });
    const slotOf = (name: string): Form["slots"][number] | undefined => form?.slots.find((slot) => slot.key === name);
    const ofFlag = (name: string): string[] => {
      const [first, row, column] = name.split(".") as [string, string?, string?];
      if (column) return compare(`${first}.${row}.`, { [column]: null }, record.slots[first]?.[Number(row)]);
      if (!slotOf(first)) return compare("", { [first]: null }, record.fields);
      return slotStateOf(slotOf(first)!, record.slots[first]!, null).fill_state === "filled" &&
        !(said && Object.values(record.slots[first]![0]!).every(({ extractor }) => extractor !== "llm"))
        ? [`${SILENT}${first} is filled`]
        : [];
    };
    const ofSlots = Object.entries(slots).flatMap(([name, rows]) =>
      record.slots[name]?.length === rows.length
        ? rows.flatMap((row, index) =>
            compare(`${name}.${index}.`, row, record.slots[name]![index], slotOf(name)!.columns),
          )
        : `${name} has ${record.slots[name]?.length} rows, not ${rows.length}`,
    );
    return [...compare("", fields, record.fields), ...ofSlots, ...flag.flatMap(ofFlag)];
  });
  return [...ofRecords, ...ofEnds];
}
