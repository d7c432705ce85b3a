// A form's fields as the readers and the judge look for them.
import { type Field, type Form, meanings, type Slot } from "@formwright/contracts/form";
import { labelsOf } from "@formwright/forms/operands";
import { isNumber, isText } from "@formwright/forms/values";
import { hasWord, lazily, usualLabels } from "@formwright/language/lexicon";
import { perText } from "../memo.ts";
import { spellingOf, termsOf } from "./terms.ts";
import { Wording } from "./wording.ts";

type Meaning = (typeof meanings)[number];

/** What a text field's labels show that it holds. */
export type Sort = "reference" | "party" | "address" | "prose" | "other";

export interface Wanted {
  /** A field's key, or `slot.column`. */
  key: string;
  field: Field;
  slot?: Slot;
  wording: Wording;
  /** The labels of a period of which it is one end. */
  period?: Wording;
  end?: "start" | "end";
  /** The words that head its block. */
  within?: Wording;
  /** Its `means`, or else the meaning for which its label is a usual one. */
  meaning?: Meaning;
  sort: Sort;
  /** It names the document's issuer, or the party that it is addressed to. */
  party?: "issuer" | "addressee";
}

export interface Plan {
  form: Form;
  /** Fields, and the columns of `object` slots. */
  fields: Wanted[];
  tables: { slot: Slot; title: Wording; columns: Wanted[] }[];
  byKey: Map<string, Wanted>;
  /** The fields and columns whose labels a text is at all like, the best first. */
  claimsOn(text: string): { wanted: Wanted; score: number }[];
}

const usualMeanings = lazily(() =>
  Map.groupBy(
    meanings.flatMap((meaning) =>
      usualLabels(meaning).map((label, rank, all) => ({ meaning, label, rank: rank / all.length })),
    ),
    ({ label }) => spellingOf(termsOf(label)),
  ),
);

/** The meanings for which a text is a usual label, the likeliest first. */
export const meaningsOf = perText((text): Meaning[] =>
  (usualMeanings().get(spellingOf(termsOf(text))) ?? [])
    .toSorted((a, b) => a.rank - b.rank)
    .map(({ meaning }) => meaning),
);

function suitsType(meaning: Meaning, field: Field): boolean {
  if (meaning.endsWith("date")) return field.type === "date";
  return /(?:number|code|name|terms|tax_id)$/.test(meaning) ? isText(field) : isNumber(field);
}

/** A label this short, such as "No" or "To", is usual for too many things to give a field a meaning. */
const SHORTEST_TELLING = 4;

function meaningOf(field: Field, isColumn: boolean): Meaning | undefined {
  if (field.means) return field.means;
  if (field.within || field.range || (isText(field) && field.label.length < SHORTEST_TELLING)) return undefined;
  const fitting = meaningsOf(field.label).filter(
    (one) => one.startsWith("line.") === isColumn && suitsType(one, field),
  );
  return fitting.find((one) => one !== "invoice.number" || termsOf(field.label).length > 1);
}

const PARTY_KEYS =
  "name customer supplier company holder employee employer insured insurer agent beneficiary payer sender recipient carrier patient doctor applicant tenant landlord member bank contact partyA partyB".split(
    " ",
  );
const ADDRESSEE_KEYS = "customer holder employee insured patient tenant member recipient".split(" ");
const REFERENCE_KEYS = "number code reference taxId purchaseOrder socialSecurity routing tracking postcode phone".split(
  " ",
);

function sortOf(field: Field, meaning: Meaning | undefined): Sort {
  if (field.type === "address") return "address";
  if (field.type === "long_text" || field.type === "summary") return "prose";
  if (field.type === "org") return "party";
  if (!isText(field)) return "other";
  const keys = termsOf(field.label).flatMap((term) => term.keys);
  const has = (some: string[]): boolean => keys.some((key) => some.includes(key));
  if (field.pattern || /(?:number|code|tax_id)$/.test(meaning ?? "") || (has(REFERENCE_KEYS) && !keys.includes("name")))
    return "reference";
  if (has(["address"])) return "address";
  const described = termsOf((field.description ?? "").slice(0, 40)).flatMap((term) => term.keys);
  const isParty =
    field.hint === "letterhead" ||
    /^(?:buyer|seller)/.test(meaning ?? "") ||
    has(PARTY_KEYS) ||
    hasWord("person", field.label);
  return isParty || described.includes("name") ? "party" : "other";
}

function wantedOf(form: Form, field: Field, slot?: Slot): Wanted {
  const meaning = meaningOf(field, slot?.kind === "rows");
  const labels = labelsOf(field);
  const heads = field.within ?? (slot?.kind === "object" ? labelsOf(slot) : undefined);
  const setting = [form.title, field.key.replaceAll("_", " "), ...(heads ?? []), ...(slot ? labelsOf(slot) : [])];
  const { description } = field;
  const wording = new Wording({ labels, meanings: meaning ? [meaning] : [], description, setting });
  const { keys } = wording;
  const end = keys.has("start") ? "start" : keys.has("end") || keys.has("expiry") ? "end" : undefined;
  const sort = sortOf(field, meaning);
  const isAddressee =
    meaning === "buyer.name" || ADDRESSEE_KEYS.some((key) => keys.has(key)) || hasWord("buyer", field.label);
  const isIssuer = field.hint === "letterhead" || meaning === "seller.name";
  return {
    key: slot ? `${slot.key}.${field.key}` : field.key,
    field,
    slot,
    wording,
    period: field.range && new Wording({ labels: field.range.labels, description, setting }),
    end: field.type === "date" ? (field.range?.take ?? end) : undefined,
    within: heads && new Wording({ labels: heads }),
    meaning,
    sort,
    party: isIssuer ? "issuer" : (isAddressee && sort === "party") || sort === "address" ? "addressee" : undefined,
  };
}

function makePlan(form: Form): Plan {
  const sought = (fields: Field[], slot?: Slot): Wanted[] =>
    fields.filter((field) => !field.fill && !field.derive).map((field) => wantedOf(form, field, slot));
  const { rows = [], object = [] } = Object.groupBy(form.slots, (slot) => slot.kind);
  const fields = [...sought(form.fields), ...object.flatMap((slot) => sought(slot.columns, slot))];
  const tables = rows.map((slot) => ({
    slot,
    title: new Wording({ labels: labelsOf(slot) }),
    columns: sought(slot.columns, slot),
  }));
  const all = [...fields, ...tables.flatMap(({ columns }) => columns)];
  const claimsOn = perText(
    (text) =>
      all
        .map((wanted) => ({ wanted, score: wanted.wording.fit(text).score }))
        .filter(({ score }) => score > 0)
        .sort((a, b) => b.score - a.score),
    REMEMBERED_CHARACTERS,
  );
  return { form, fields, tables, claimsOn, byKey: new Map(all.map((wanted) => [wanted.key, wanted])) };
}

const REMEMBERED_CHARACTERS = 60_000;
const plans = perText((definition) => makePlan(JSON.parse(definition) as Form), REMEMBERED_CHARACTERS);

/** Equal forms share a plan, which remembers how the texts that keep coming fit it. */
export const planOf = (form: Form): Plan => plans(JSON.stringify(form));
