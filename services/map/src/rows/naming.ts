// What a header's text or a row's first words mean to a form.
import type { Field, Form, Slot } from "@formwright/contracts/form";
import { bare } from "@formwright/forms/fold";
import { foldLabel, LabelIndex, labelsOf } from "@formwright/forms/labels";
import { isNumber } from "@formwright/forms/values";
import * as words from "./vocabulary.ts";

export interface Name {
  field: Field | null;
  /** What the column holds, or null if its header is unknown. */
  holds: "serial" | "number" | "text" | null;
  /** Lower is better. From `LOOSE_FIT` on, the header only resembles the field's label. */
  fit: number;
}

export type Closing = "total" | "subtotal" | "carried";

const USUAL_FIT = 1;
export const LOOSE_FIT = 2;
const ALIAS_STEP = 0.01;
const LONGEST_HEADER = 60;
export const UNNAMED: Name = { field: null, holds: null, fit: Infinity };

const holdsOf = (field: Field): Name["holds"] => (isNumber(field) ? "number" : "text");
const best = (names: Name[]): Name => names.reduce((a, b) => (b.fit < a.fit ? b : a), names[0] ?? UNNAMED);

function* headerNames(slot: Slot): Generator<[string, Name]> {
  for (const field of slot.columns) {
    const named = (labels: string[], fit: number): [string, Name][] =>
      labels.map((label, at) => [label, { field, holds: holdsOf(field), fit: fit + at * ALIAS_STEP }]);
    yield* named(labelsOf(field), 0);
    yield* named((field.means && words.HEADERS_BY_MEANING[field.means]) ?? [], USUAL_FIT);
  }
  for (const word of words.SERIAL_HEADERS) yield [word, { ...UNNAMED, holds: "serial" }];
  for (const word of words.NUMBER_HEADERS) yield [word, { ...UNNAMED, holds: "number" }];
  for (const word of words.OTHER_HEADERS) yield [word, { ...UNNAMED, holds: "text" }];
}

/** The halves of a header in two languages, or of one that offers two words (Qty / Hours). */
const halvesOf = (text: string): string[] =>
  text.split(
    /(?<=[\p{Script=Han})）])\s*(?=[A-Za-z])|(?<=[A-Za-z.)])\s*(?=\p{Script=Han})|\s*[/&]\s*(?![^(（]*[)）])/u,
  );

const differInOne = (a: string, b: string): boolean =>
  a.length === b.length && Array.from(a).filter((character, at) => character !== b[at]).length === 1;

export class Naming {
  readonly slot: Slot;
  readonly headers: LabelIndex<Name>;
  readonly slots: LabelIndex<Slot>;
  /** The labels of everything in the form but this slot. */
  readonly others: LabelIndex<Field | Slot>;

  constructor(form: Form, slot: Slot) {
    const indexOf = <T extends Field | Slot>(all: T[]): LabelIndex<T> =>
      new LabelIndex(all.flatMap((one) => labelsOf(one).map((label) => [label, one] as const)));
    const rest = form.slots.filter((other) => other.key !== slot.key);
    this.slot = slot;
    this.headers = new LabelIndex(headerNames(slot));
    this.slots = indexOf(form.slots);
    this.others = indexOf([
      ...form.fields,
      ...rest,
      ...rest.flatMap((one) => (one.kind === "rows" ? [] : one.columns)),
    ]);
  }

  /** Whether the text is, as a whole, some column's header. */
  exactly(text: string): Name {
    if (text.length > LONGEST_HEADER || !/[\p{L}#]/u.test(text)) return UNNAMED;
    const wholly = (part: string): Name[] => this.headers.whole(part)?.targets ?? [];
    const names = wholly(text);
    const halves = names.length > 0 ? [] : halvesOf(text);
    return best(halves.length > 1 ? halves.flatMap(wholly) : names);
  }

  /** Also takes a header that holds a label among other words, or that OCR may have misread. */
  header(text: string, scanned: boolean): Name {
    const name = this.exactly(text);
    if (name.holds || text.length > LONGEST_HEADER) return name;
    for (const { targets, start, next } of this.headers.scan(text)) {
      const within = best(targets);
      if (!within.field) continue;
      const isHarmless = words.HARMLESS_QUALIFIER.test(bare(text.slice(0, start) + text.slice(next)));
      return { ...within, fit: within.fit + (isHarmless ? USUAL_FIT / 2 : LOOSE_FIT) };
    }
    const seen = foldLabel(text);
    const resembles = (field: Field): boolean => labelsOf(field).some((label) => differInOne(foldLabel(label), seen));
    const field = scanned && seen.length > 1 ? this.slot.columns.find(resembles) : undefined;
    return field ? { field, holds: holdsOf(field), fit: 2 * LOOSE_FIT } : UNNAMED;
  }

  /** Whether the text is the label of one of the form's own amounts, such as its tax. */
  namesAmount(text: string): boolean {
    const targets =
      text.length > LONGEST_HEADER ? [] : (this.others.whole(text.replace(/[\d.,]+\s*%$/, ""))?.targets ?? []);
    return targets.some((target) => "type" in target && target.type === "money");
  }

  /** Whether the text opens with the label of something else in the form. */
  opensOther(text: string): boolean {
    const opening = text.slice(0, LONGEST_HEADER);
    const [first] = this.others.find(opening);
    return first !== undefined && ((first.start === 0 && first.colon) || this.others.whole(opening) !== null);
  }
}

/** Whether a row's text says that it sums up other rows, or that none follow. */
export function closingOf(text: string): Closing | null {
  const unnumbered = text.replace(/^[\d\s.、]+/, "");
  const opening = unnumbered.replace(
    /(?<=\p{L}\s*)[(（:：].*|(?:[A-Z]{3}\s*)?[\d¥￥$€£]\P{L}*(?:\p{L}{1,5}\P{L}*)?$/su,
    "",
  );
  for (const label of [opening, ...halvesOf(opening).slice(0, 1)].map(bare)) {
    if (words.CARRIED.test(label)) return "carried";
    if (words.SUBTOTAL.test(label)) return "subtotal";
    if (words.GRAND_TOTAL.test(label) || words.NOTHING_FOLLOWS.test(label)) return "total";
  }
  return null;
}
