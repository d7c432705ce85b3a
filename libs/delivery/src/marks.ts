// The digests by which a record is known. They outlive its document, so they hold no text, and how each is made can
// never change: stored deliveries would no longer be found.
import type { Draft, Reason, Row } from "@formwright/contracts/draft";
import type { Field, Form } from "@formwright/contracts/form";
import type { Organisation } from "@formwright/contracts/organisation";
import { searchable } from "@formwright/drafts/index-entry";
import { comparable } from "@formwright/forms/compare";
import { looseText, squeeze } from "@formwright/forms/fold";
import { isText } from "@formwright/forms/values";
import { digestOf } from "@formwright/runtime/ids";

/** Those that a delivery's own row holds. */
export interface OwnMarks {
  /** Of the identity fields, in doubt or not. Null if the form has none or they are missing. */
  identity: string | null;
  identitySure: boolean;
  /** Of the file's bytes, then a dash and the record's place in them. */
  origin: string;
  values: string;
}

export interface Marks extends OwnMarks {
  /** Of the identity without punctuation, under every name and id that the directory has for it. */
  aliases: string[];
  /** What another delivery's `identity` may be, if it is this record's. */
  spellings: string[];
  /** Both of those, by the `identity` fields of the form's other versions. */
  formerly: string[];
  /** What another delivery's `values` may be, if it is this record's. */
  respelt: string[];
  /** Of the values besides the identity. */
  rest: string;
  /** Of the number, date and amount, in whichever form. */
  likenesses: string[];
  /** Of the values, whatever their keys and punctuation. */
  gist: string;
}

export interface Circumstances {
  tenantId: string;
  targetKey: string;
  content: string;
  /** Tells the record from the others in its file. */
  position: number;
  /** The directory's entries for each field that may name one. */
  entries: Map<string, Organisation[]>;
  /** The `identity` lists that other versions of the form have. */
  otherIdentities: string[][];
}

export const KEY_LENGTH = 32;
const SURELY_ABSENT: (Reason | null)[] = ["blank", "not_found"];
const MOST_SPELLINGS = 500;
const MOST_RESPELLINGS = 20;

type Mark = (...parts: unknown[]) => string;

export const markerOf =
  ({ tenantId, targetKey }: Pick<Circumstances, "tenantId" | "targetKey">): Mark =>
  (...parts) =>
    digestOf(tenantId, targetKey, ...parts).slice(0, KEY_LENGTH);

const textOf = (field: Field, row: Row): string => comparable(field, row[field.key]?.value ?? null);
const looseOf = (field: Field, text: string): string => (isText(field) ? looseText(text) : text);
const given = (fields: Field[], row: Row): Field[] => fields.filter((field) => textOf(field, row) !== "");

function spell(form: Form, draft: Draft, fields = form.fields): [fields: string[][], rows: unknown[]] {
  const pairs = (among: Field[], row: Row): string[][] =>
    given(among, row).map((each) => [each.key, textOf(each, row)]);
  const rows = form.slots.flatMap(({ key, columns }) => draft.slots[key]!.map((row) => [key, pairs(columns, row)]));
  return [pairs(fields, draft.fields), rows];
}

export const valuesMark = (mark: Mark, form: Form, draft: Draft): string => mark(...spell(form, draft));

/** Beside a serial number, an optional part may be absent, such as the code that digital invoices lack. */
function identityParts(form: Form, { fields }: Draft, keys = form.identity ?? []): Field[] {
  const parts = keys.flatMap((key) => form.fields.find((field) => field.key === key) ?? []);
  const found = parts.filter(({ key }) => fields[key]!.value !== null);
  const hasSerial = found.some(({ means, required, pattern }) => means === "invoice.number" || (required && pattern));
  if (parts.length < keys.length || (found.length < parts.length && !hasSerial)) return [];
  return parts.filter(
    (field) => found.includes(field) || field.required || !SURELY_ABSENT.includes(fields[field.key]!.reason),
  );
}

/** Each way to take one from every list, with the first of each first. */
const combinations = (lists: string[][]): string[][] =>
  lists.reduce<string[][]>(
    (made, list) =>
      made.flatMap((start) => [...new Set(list)].map((each) => [...start, each])).slice(0, MOST_SPELLINGS),
    [[]],
  );

const namesOf = (field: Field, row: Row, listed: Organisation[] = []): string[] => [
  textOf(field, row),
  ...listed.flatMap(({ name, aliases }) => [name, ...aliases].map(squeeze)),
];

/** A delivery of 0.1.0 whose document is gone has only its exact digests, so the usual variants are tried. */
const variantsOf = (field: Field, names: string[]): string[] =>
  isText(field)
    ? names.flatMap((name) => [name, name.replace(/\.?$/, "."), name.replace(/\.$/, ""), name.replace(/[.,]/g, "")])
    : names;

/** What `values` would be with one part of the identity spelt otherwise. */
function respeltValues(circumstances: Circumstances, form: Form, draft: Draft, parts: Field[]): string[] {
  const [pairs, rows] = spell(form, draft);
  return given(parts, draft.fields).flatMap((field) => {
    const names = namesOf(field, draft.fields, circumstances.entries.get(field.key));
    return [...new Set(variantsOf(field, names))].slice(1, MOST_RESPELLINGS).map((name) =>
      markerOf(circumstances)(
        pairs.map(([key, text]) => [key, key === field.key ? name : text]),
        rows,
      ),
    );
  });
}

/** The first spelling is the identity as it stands, from which the idempotency key comes. */
function identityMarks(
  circumstances: Circumstances,
  form: Form,
  parts: Field[],
  row: Row,
): Pick<Marks, "aliases" | "spellings"> {
  const mark = markerOf(circumstances);
  const ways = given(parts, row).map((field) => {
    const listed = circumstances.entries.get(field.key) ?? [];
    const names = namesOf(field, row, listed);
    const ids = [row[field.key]!.org_id ?? [], listed.map(({ id }) => id)].flat();
    return {
      key: field.key,
      exact: [row[field.key]!.org_id ?? searchable(names[0]!), ...ids, ...variantsOf(field, names).map(searchable)],
      loose: [...names.map((name) => looseOf(field, name)), ...ids.map((id) => `id ${id}`)],
    };
  });
  if (ways.length === 0) return { aliases: [], spellings: [] };
  const keyed = (texts: string[]): string[][] => texts.map((text, at) => [ways[at]!.key, text]);
  return {
    aliases: combinations(ways.map(({ loose }) => loose)).map((texts) => mark(form.key, "alias", texts)),
    spellings: combinations(ways.map(({ exact }) => exact)).map((texts) => mark(form.key, "identity", keyed(texts))),
  };
}

/** A form that does not say what its fields mean is taken to put its date first and its total last. */
function numberDateAmount(form: Form, row: Row): string[][] {
  const meaning = (means: Field["means"]): Field | undefined => form.fields.find((field) => field.means === means);
  const ofType = (type: Field["type"]): Field[] => {
    const all = form.fields.filter((field) => field.type === type);
    return all.some(({ required }) => required) ? all.filter(({ required }) => required) : all;
  };
  const sides = [meaning("invoice.date") ?? ofType("date")[0], meaning("invoice.total") ?? ofType("money").at(-1)];
  const beside = sides.map((field) => (field ? textOf(field, row) : ""));
  const stated = meaning("invoice.number");
  const serials = form.fields.filter(({ key, type }) => form.identity?.includes(key) && /^(text|integer)$/.test(type));
  const numbers = (stated ? [stated] : serials).map((field) => looseText(textOf(field, row)));
  return beside.some(Boolean) ? numbers.filter((text) => /\d/.test(text)).map((text) => [text, ...beside]) : [];
}

export function marksOf(form: Form, draft: Draft, circumstances: Circumstances): Marks {
  const { content, position, otherIdentities } = circumstances;
  const mark = markerOf(circumstances);
  const parts = identityParts(form, draft);
  const { aliases, spellings } = identityMarks(circumstances, form, parts, draft.fields);
  const loosely = (fields: Field[], row: Row): string[] =>
    given(fields, row)
      .map((field) => looseOf(field, textOf(field, row)))
      .toSorted();
  const rows = form.slots.flatMap(({ key, columns }) => draft.slots[key]!.map((row) => loosely(columns, row)));
  return {
    identity: spellings[0] ?? null,
    identitySure: aliases.length > 0 && parts.every(({ key }) => draft.fields[key]!.fill_state === "filled"),
    origin: `${mark(form.key, "origin", content)}-${position}`,
    values: valuesMark(mark, form, draft),
    aliases,
    spellings,
    formerly: otherIdentities.flatMap((keys) =>
      Object.values(identityMarks(circumstances, form, identityParts(form, draft, keys), draft.fields)).flat(),
    ),
    respelt: respeltValues(circumstances, form, draft, parts),
    rest: mark(
      "rest",
      ...spell(
        form,
        draft,
        form.fields.filter((field) => !parts.includes(field)),
      ),
    ),
    likenesses: numberDateAmount(form, draft.fields).map((texts) => mark("likeness", texts)),
    gist: mark("gist", loosely(form.fields, draft.fields), rows),
  };
}

export const ownMarksOf = ({ identity, identitySure, origin, values }: OwnMarks): OwnMarks => ({
  identity,
  identitySure,
  origin,
  values,
});
