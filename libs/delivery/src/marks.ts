// The digests by which a record is known to a target, and what earlier deliveries mean for a new one.
import type { Draft, Reason } from "@formwright/contracts/draft";
import type { Field, Form } from "@formwright/contracts/form";
import { searchable } from "@formwright/drafts/index-entry";
import { comparable } from "@formwright/forms/compare";
import { digestOf } from "@formwright/runtime/ids";

export interface Marks {
  /** Of the identity fields, in doubt or not. Null if the form has none or they are missing. */
  identity: string | null;
  identitySure: boolean;
  /** Of the file's bytes, then a dash and the record's place in them. */
  origin: string;
  values: string;
  /** Of the values that `find` matches on, where it does not go by the key. */
  twins: string | null;
}

export interface Whereabouts {
  tenantId: string;
  targetKey: string;
  content: string;
  /** Tells the record from the others in its file. */
  position: number;
}

const KEY_LENGTH = 32;
const SURELY_ABSENT: (Reason | null)[] = ["blank", "not_found"];

/** Beside a serial number, an optional part may be absent, such as the code that digital invoices lack. */
function identityParts(form: Form, { fields }: Draft): Field[] {
  const parts = (form.identity ?? []).map((key) => form.fields.find((field) => field.key === key)!);
  const given = parts.filter(({ key }) => fields[key]!.value !== null);
  const hasSerial = given.some(({ means, required, pattern }) => means === "invoice.number" || (required && pattern));
  if (given.length < parts.length && !hasSerial) return [];
  return parts.filter(
    (field) => given.includes(field) || field.required || !SURELY_ABSENT.includes(fields[field.key]!.reason),
  );
}

export function marksOf(
  form: Form,
  draft: Draft,
  { tenantId, targetKey, content, position }: Whereabouts,
): Omit<Marks, "twins"> {
  const mark = (...parts: unknown[]): string => digestOf(tenantId, targetKey, ...parts).slice(0, KEY_LENGTH);
  const spell = (fields: Field[], row: Draft["fields"]): string[][] =>
    fields
      .map((field) => [field.key, comparable(field, row[field.key]?.value ?? null)])
      .filter(([, text]) => text !== "");
  const parts = identityParts(form, draft);
  const identity = spell(parts, draft.fields).map(([key, text]) => [
    key,
    draft.fields[key!]!.org_id ?? searchable(text!),
  ]);
  const rows = form.slots.flatMap(({ key, columns }) => draft.slots[key]!.map((row) => [key, spell(columns, row)]));
  return {
    identity: identity.length > 0 ? mark(form.key, "identity", identity) : null,
    identitySure: identity.length > 0 && parts.every(({ key }) => draft.fields[key]!.fill_state === "filled"),
    origin: `${mark(form.key, "origin", content)}-${position}`,
    values: mark(spell(form.fields, draft.fields), rows),
  };
}

export interface Earlier extends Marks {
  id: string;
  key: string;
  draftId: string;
  state: string;
  lookFirst: boolean;
}

export interface Standing {
  key: string;
  /** The delivery that has taken this record to the target, or may have. */
  holder?: Earlier;
  /** One that may be this record, though nothing proves it. */
  lookalike?: Earlier;
  /** The target may have seen the key in a delivery that came to nothing. */
  lookFirst: boolean;
}

const holdsKey = ({ state }: Earlier): boolean => state !== "rejected" && state !== "duplicate";

/** Equal records in one file are two; in two files, they may be two pictures of one receipt. */
function looksAlike(one: Marks, other: Marks): boolean {
  const isOneFile = one.origin.split("-")[0] === other.origin.split("-")[0];
  return (one.identity !== null && one.identity === other.identity) || (one.values === other.values && !isOneFile);
}

/** `earlier` is oldest first. With `separate`, a person has said that only this very draft is this record. */
export function standingOf(marks: Marks, draftId: string, earlier: Earlier[], separate: boolean): Standing {
  const isSameRecord = (other: Earlier): boolean => {
    if (other.draftId === draftId) return true;
    if (separate) return false;
    return marks.identitySure && other.identitySure ? other.identity === marks.identity : other.origin === marks.origin;
  };
  const holders = earlier.filter((other) => holdsKey(other) && isSameRecord(other));
  const holder = holders.find(({ values }) => values === marks.values) ?? holders[0];
  const natural = marks.identitySure ? marks.identity! : marks.origin;
  const isFree = (key: string): boolean => !earlier.some((other) => other.key === key && holdsKey(other));
  // Once a target has seen a draft's key, the key stays, whatever is edited.
  const frozen = earlier.findLast((other) => other.draftId === draftId && other.lookFirst && isFree(other.key))?.key;
  const key = holder?.key ?? frozen ?? (isFree(natural) ? natural : digestOf(natural, draftId).slice(0, KEY_LENGTH));
  const lookalike = earlier.find((other) => holdsKey(other) && looksAlike(marks, other));
  return { key, holder, lookalike, lookFirst: earlier.some((other) => other.key === key && other.lookFirst) };
}
