// Addresses and search texts with places such as {idempotency_key}.
import { cellNamed, type Parcel } from "../parcel.ts";
import { valueAt } from "../paths.ts";

const PLACEHOLDER = /\{([^{}]+)\}/g;
export const KEY = "idempotency_key";

export const placeholdersOf = (template: string): string[] =>
  Array.from(template.matchAll(PLACEHOLDER), ([, name]) => name!);

const fillIn = (template: string, valueOf: (name: string) => string): string =>
  template.replace(PLACEHOLDER, (_, name: string) => valueOf(name));

/** Values are escaped, so that a document's text cannot change the address's path or query. */
export const fillUrl = (template: string, valueOf: (name: string) => string): string =>
  fillIn(template, (name) => encodeURIComponent(valueOf(name).toWellFormed()).replace(/^\.\.?$/, "%252E"));

/** The key, or one of the fields that are sent. */
export const textOf = (parcel: Parcel, name: string): string =>
  name === KEY ? parcel.key : `${(valueAt(parcel.body, cellNamed(parcel, name).path) as string | null) ?? ""}`;
