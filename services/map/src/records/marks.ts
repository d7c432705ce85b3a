// What a page, or a part of one, shows of a record: which fields, with which values.
import { bare } from "@formwright/forms/fold";
import { isText } from "@formwright/forms/values";
import { type Spot, spotOf } from "@formwright/reading/features/spot";
import type { Plan, Wanted } from "@formwright/reading/labels/wanted";
import { looksOf } from "@formwright/reading/view/looks";
import type { PageView } from "@formwright/reading/view/page-view";
import { RecordView } from "@formwright/reading/view/record-view";
import { mentionsOf } from "../readers/mentions.ts";
import { candidatesAt } from "../readers/readers.ts";

/** The folded value of each field that a part plainly shows. */
export type Signature = Map<Wanted, string>;

const PLAIN_STRENGTH = 0.62;
/** Labels this close to the best are as good. */
const EQUAL = 0.03;
const MOST_MENTIONS = 400;
const FEWEST_MARKS = 4;

export const spelling = ({ derived }: Spot): string => bare(String(derived.value));

function isPlain({ wanted, label, derived, text, pieces }: Spot): boolean {
  if (
    !label ||
    label.strength < PLAIN_STRENGTH ||
    label.between > 0 ||
    label.fit.contrary > 0 ||
    derived.value === null
  )
    return false;
  // A bare "No." numbers too many things.
  if (label.fit.name!.standing < 1 && label.fit.name!.weight < 1) return false;
  if (!isText(wanted.field)) return derived.flaw?.reason !== "check_failed";
  const { label: labelShare, words, digitShare, isWordy } = looksOf(text);
  if (wanted.sort === "party" && !isWordy) return false;
  return (
    pieces.length === 1 &&
    !derived.flaw &&
    (labelShare < 0.6 || (wanted.sort === "reference" && !/\s/.test(text))) &&
    (wanted.sort !== "reference" || (digitShare > 0 && words <= 2))
  );
}

/** A view, searched for one form's fields as they are asked for. */
export class Part {
  readonly view: PageView;
  readonly plan: Plan;
  readonly record: RecordView;
  readonly #found = new Map<Wanted, Spot[]>();

  constructor(view: PageView, plan: Plan) {
    this.view = view;
    this.plan = plan;
    this.record = new RecordView([view], plan.form.locale);
  }

  /** The places at which a field plainly stands under its best label, one for each printing of that label. */
  plainSpots(wanted: Wanted): Spot[] {
    if (!this.#found.has(wanted)) this.#found.set(wanted, this.#search(wanted));
    return this.#found.get(wanted)!;
  }

  #search(wanted: Wanted): Spot[] {
    const { record, plan } = this;
    const mentions = mentionsOf(record, wanted, MOST_MENTIONS).filter(
      ({ text }) => wanted.wording.fit(text).recall > 0.85,
    );
    const spots = mentions.flatMap((mention) => {
      const own = candidatesAt(record, plan, wanted, [mention], true).map((pieces) => spotOf(record, wanted, pieces));
      const plain = own.filter((spot) => isPlain(spot) && spot.label!.pieces.some(({ phrase }) => phrase === mention));
      return plain.sort((a, b) => b.label!.strength - a.label!.strength).slice(0, 1);
    });
    const best = Math.max(...spots.map(({ label }) => label!.strength));
    return spots
      .filter(({ label }) => label!.strength > best - EQUAL)
      .sort((a, b) => a.pieces[0]!.phrase.line.index - b.pieces[0]!.phrase.line.index);
  }

  /** Dates, and texts with a pattern, are often printed with no label. */
  unlabelledSpots(wanted: Wanted): Spot[] {
    if (wanted.field.type !== "date" && !wanted.field.pattern) return [];
    return this.view.phrases
      .flatMap((phrase) => this.record.valuesIn(phrase, wanted.field))
      .filter(({ start, end }) => end - start > 5)
      .map((piece) => spotOf(this.record, wanted, [piece]));
  }

  signature(among: Wanted[] = marksOf(this.plan)): Signature {
    return new Map(
      among.flatMap((wanted): [Wanted, string][] => {
        const unlabelled = (): Spot[] => (wanted.field.required ? this.unlabelledSpots(wanted) : []);
        const [spot] =
          this.plainSpots(wanted).length > 0
            ? this.plainSpots(wanted)
            : unlabelled().filter((one, _, all) => all.every((other) => spelling(other) === spelling(one)));
        const name = wanted.party === "issuer" && wanted.sort === "party" ? this.#issuer() : undefined;
        return spot ? [[wanted, spelling(spot)]] : name ? [[wanted, name]] : [];
      }),
    );
  }

  #issuer(): string | undefined {
    const top = this.view.lines.slice(0, 4).flatMap(({ phrases }) => phrases);
    const name = top.find(
      ({ text }) => looksOf(text).organisation > 0 && !looksOf(text).isTitle && !/[:：]/.test(text),
    );
    return name && bare(name.text);
  }
}

/** The fields that number a record, the most telling first. */
export function keysOf({ form, fields }: Plan): Wanted[] {
  const named = fields.filter(
    ({ key, field }) => (form.identity?.includes(key) ?? false) && !field.hint && field.type !== "money",
  );
  return [...new Set([...fields.filter(({ field }) => field.means === "invoice.number"), ...named])];
}

/** The fields that every record is expected to show. */
export function coreOf({ fields }: Plan): Wanted[] {
  const required = fields.filter(({ field }) => field.required && field.hint !== "keywords");
  return required.length >= 2 ? required : fields;
}

function marksOf(plan: Plan): Wanted[] {
  const marks = new Set([
    ...keysOf(plan),
    ...coreOf(plan),
    ...plan.fields.filter(({ key }) => plan.form.identity?.includes(key)),
  ]);
  // A number alone is no record, so a form with few required fields lends it some others.
  for (const wanted of keysOf(plan).length > 0 ? plan.fields : []) if (marks.size < FEWEST_MARKS) marks.add(wanted);
  return [...marks];
}
