// From a draft to exactly what a target is sent, with what is needed to compare the record that comes back.
import type { Draft, Row, Scalar, Value } from "@formwright/contracts/draft";
import { CodedError } from "@formwright/contracts/failure";
import type { Field, Form } from "@formwright/contracts/form";
import { isNumber } from "@formwright/forms/values";
import { Decimal } from "decimal.js";
import type { CellMapping, CellsMapping, Mapping } from "./mapping.ts";
import { type JsonObject, type Path, setAt } from "./paths.ts";
import type { Warning } from "./warning.ts";

export interface Cell {
  path: Path;
  /** By whose type the value is compared. */
  field: Field;
  /** Not a value of the draft, so a target need not give it back. */
  optional?: true;
}

export interface Table {
  key: string;
  path: Path;
  columns: Cell[];
}

export interface Parcel {
  key: string;
  keyPath: Path | null;
  body: JsonObject;
  cells: Cell[];
  tables: Table[];
}

interface Placed extends Cell {
  source: Field;
  how: CellMapping;
}

export type PathOf = (to: string) => Path;

function plainMapping(form: Form): Mapping {
  const named = (fields: Field[], prefix: string): CellsMapping =>
    Object.fromEntries(fields.map(({ key }) => [key, prefix + key]));
  return {
    idempotency_key: "idempotency_key",
    fields: named(form.fields, "fields."),
    slots: Object.fromEntries(
      form.slots.map(({ key, columns }) => [key, { to: `slots.${key}`, columns: named(columns, "") }]),
    ),
  };
}

function partOf<Part extends { key: string }>(form: Form, parts: Part[], key: string): Part {
  const part = parts.find((each) => each.key === key);
  if (part) return part;
  throw new CodedError(
    "invalid_mapping",
    `The target's mapping names "${key}", which the form "${form.key}" does not have.`,
  );
}

const textField = (key: string, label = key): Field => ({ key, label, type: "text" });

function place(form: Form, fields: Field[], mapping: CellsMapping, pathOf: PathOf): Placed[] {
  return Object.entries(mapping).map(([key, entry]) => {
    const [source, how] = [partOf(form, fields, key), typeof entry === "string" ? { to: entry } : entry];
    return {
      source,
      how,
      path: pathOf(how.to),
      field: how.values || how.date_format ? textField(key, source.label) : source,
    };
  });
}

function converted({ source, how }: Placed, value: Scalar): Scalar {
  if (value === null) return null;
  const text = String(value);
  if (how.values && Object.hasOwn(how.values, text)) return how.values[text]!;
  if (how.as === "number" && isNumber(source)) return Number(text);
  if (!how.date_format || source.type !== "date") return value;
  const [year = "", month = "", day = ""] = text.split("-");
  return how.date_format.replace("YYYY", year).replace("MM", month).replace("DD", day);
}

function warningsAbout({ source, how }: Placed, held: Value, key: string, label: string): Warning[] {
  const warning = (code: Warning["code"], message: string): Warning[] => [
    { code, key, message: `${label}: ${message}` },
  ];
  if (held.reason === "masked")
    return warning("masked", "It is masked in the document, so the target would not get the real value.");
  if (held.value === null) return [];
  const text = String(held.value);
  const exact = isNumber(source) ? new Decimal(text) : null;
  const isRounded =
    exact && (exact.decimalPlaces() > (how.decimals ?? Infinity) || (how.as === "number" && !exact.eq(Number(text))));
  return [
    ...(isRounded ? warning("rounded", "The target would round it.") : []),
    ...(Array.from(text).length > (how.max_length ?? Infinity)
      ? warning("too_long", `The target keeps only ${how.max_length} characters.`)
      : []),
    ...(how.values && !Object.hasOwn(how.values, text)
      ? warning("unmapped_value", "The mapping has no code for this value.")
      : []),
    ...(held.fill_state === "needs_review" ? warning("needs_review", "It is still marked for review.") : []),
  ];
}

function gapsOf(form: Form, draft: Draft): Warning[] {
  const missing = [
    ...form.fields.filter(({ key, required }) => required && draft.fields[key]!.value === null),
    ...form.slots.filter(({ key, required }) => required && draft.slots[key]!.length === 0),
  ];
  const cut = form.slots.filter(({ key }) => draft.slot_states[key]!.reason === "table_cut");
  return [
    ...missing.map(({ key, label }): Warning => ({
      code: "required_missing",
      key,
      message: `${label}: It is required, and empty.`,
    })),
    ...cut.map(({ key, label }): Warning => ({
      code: "needs_review",
      key,
      message: `${label}: The table goes on beyond what was read.`,
    })),
  ];
}

/** With no mapping the body is `{idempotency_key, fields, slots}`. The key is left for `withKey`. */
export function pack(
  form: Form,
  draft: Draft,
  given: Mapping | undefined,
  pathOf: PathOf,
): { parcel: Parcel; warnings: Warning[] } {
  const mapping = given ?? plainMapping(form);
  const body: JsonObject = given ? {} : { fields: {}, slots: {} };
  const warnings = gapsOf(form, draft);
  function fill(into: JsonObject, placed: Placed[], row: Row, keyPrefix = "", labelPrefix = ""): JsonObject {
    for (const cell of placed) {
      const held = row[cell.source.key];
      setAt(into, cell.path, converted(cell, held?.value ?? null));
      if (held) warnings.push(...warningsAbout(cell, held, keyPrefix + held.key, labelPrefix + held.label));
    }
    return into;
  }
  const cellOf = ({ path, field }: Placed): Cell => ({ path, field });

  const constants = Object.entries(mapping.constants ?? {}).map(([to, value]): Cell => {
    setAt(body, pathOf(to), value);
    return {
      path: pathOf(to),
      field: { ...textField(to), ...(typeof value === "number" && { type: "decimal" }) },
      optional: true,
    };
  });
  const fields = place(form, form.fields, mapping.fields ?? {}, pathOf);
  fill(body, fields, draft.fields);
  const tables = Object.entries(mapping.slots ?? {}).map(([key, { to, columns: named }]): Table => {
    const slot = partOf(form, form.slots, key);
    const columns = place(form, slot.columns, named, pathOf);
    setAt(
      body,
      pathOf(to),
      draft.slots[key]!.map((row, at) => fill({}, columns, row, `${key}.`, `${slot.label} ${at + 1}, `)),
    );
    return { key, path: pathOf(to), columns: columns.map(cellOf) };
  });
  const keyPath = mapping.idempotency_key ? pathOf(mapping.idempotency_key) : null;
  return { parcel: { key: "", keyPath, body, cells: [...constants, ...fields.map(cellOf)], tables }, warnings };
}

/** Puts the key into a parcel that has none yet. */
export function withKey(parcel: Parcel, key: string): Parcel {
  const body = structuredClone(parcel.body);
  if (parcel.keyPath) setAt(body, parcel.keyPath, key);
  return { ...parcel, key, body };
}

/** The cell that a target's definition means by a form's key or by a place in the body. */
export function cellNamed(parcel: Parcel, name: string): Cell {
  const cell =
    parcel.cells.find(({ path }) => path.join(".") === name) ?? parcel.cells.find(({ field }) => field.key === name);
  if (cell) return cell;
  throw new CodedError(
    "invalid_mapping",
    `The target's \`find\` names "${name}", which is not among the fields that are sent.`,
  );
}
