// Compares drafts with their truth, value by value. Pure.
import type { Draft, Row, Scalar, Value, Values } from "@formwright/contracts/draft";
import type { Field, Form } from "@formwright/contracts/form";
import { comparable } from "@formwright/forms/compare";
import { bare } from "@formwright/forms/fold";
import { fieldsByName } from "@formwright/forms/operands";
import { isChoice, isNumber } from "@formwright/forms/values";
import { pairRows } from "./pair-rows.ts";
import type { Readings, TrueRow, Truth } from "./truth.ts";

/** One true value, or one value that should not be there, against what the run gave. */
export interface Judgement {
  /** A field's key, `slot.column`, or the key of a flagged slot. */
  name: string;
  want: Readings;
  got: Scalar;
  reason: string | null;
  score: number | null;
  /** Whether there is a value that could be got right: not an empty one, nor one that must be held back. */
  counted: boolean;
  flagged: boolean;
  right: boolean;
  filled: boolean;
  /** Whether nothing but its score holds it back. */
  wantsScore: boolean;
  silent: boolean;
}

type Held = Pick<Value, "fill_state" | "reason"> & Partial<Value>;

/** What two values share if they count as the same. */
export function spellingOf(field: Field | undefined, value: Scalar, isLoose: boolean): string {
  if (!field || value === null) return "";
  const exact = comparable(field, value);
  return isLoose && !isNumber(field) && !isChoice(field) ? bare(exact) || exact : exact;
}

export function judge(
  { form, truth }: { form: Form; truth: Truth },
  drafts: (Values & Partial<Pick<Draft, "slot_states">>)[],
): Judgement[] {
  const fields = fieldsByName(form);

  const spelling = (name: string, value: Scalar): string => spellingOf(fields.get(name), value, truth.loose);
  const spellings = (name: string, want: Readings): string[] => [want].flat().map((one) => spelling(name, one));

  function judged(name: string, want: Readings, held: Held | undefined, flag: string[]): Judgement {
    const [got, filled, flagged] = [held?.value ?? null, held?.fill_state === "filled", flag.includes(name)];
    const right = spellings(name, want).includes(spelling(name, got));
    return {
      name,
      want,
      got,
      reason: held?.reason ?? null,
      score: held?.score ?? null,
      counted: want !== null && !flagged,
      flagged,
      right,
      filled,
      wantsScore: held?.doubt?.code === "low_score",
      silent: filled && (flagged || !right),
    };
  }

  /** Judges the values that the truth names, and the flagged ones whether it names them or not. */
  function judgedRow(prefix: string, want: TrueRow | undefined, got: Row = {}, flag: string[] = []): Judgement[] {
    const flagged = Object.keys(got).filter((key) => flag.includes(prefix + key));
    const keys = new Set([...Object.keys(want ?? got), ...flagged]);
    return [...keys].map((key) => judged(prefix + key, want?.[key] ?? null, got[key], flag));
  }

  function judgedRows(slot: string, wanted: TrueRow[], found: Row[], flag: string[]): Judgement[] {
    const prefix = `${slot}.`;
    // Every row meets every other, so each value is spelled once, beforehand.
    const wants = wanted.map((row) =>
      Object.entries(row).map(([key, want]) => ({ key, any: spellings(prefix + key, want) })),
    );
    const gots = found.map(
      (row) => new Map(Object.entries(row).map(([key, { value }]) => [key, spelling(prefix + key, value)])),
    );
    const pairs = pairRows(wanted.length, found.length, (want, got) => {
      const cells = wants[want]!.filter(({ key, any }) => any.includes(gots[got]!.get(key) ?? "")).length;
      return { cells, whole: cells === wants[want]!.length };
    });
    return pairs.flatMap(([want = -1, got = -1]) => judgedRow(prefix, wanted[want], found[got], flag));
  }

  const ofTruth = truth.drafts.flatMap(({ fields: wanted, slots, flag }, at) => {
    const draft = drafts[at];
    const ofSlots = form.slots.flatMap(({ key }) => {
      const found = draft?.slots[key] ?? [];
      const cells = slots[key]
        ? judgedRows(key, slots[key], found, flag)
        : found.flatMap((row) => judgedRow(`${key}.`, {}, row, flag));
      return flag.includes(key) ? [judged(key, null, draft?.slot_states?.[key], flag), ...cells] : cells;
    });
    return [...judgedRow("", wanted, draft?.fields, flag), ...ofSlots];
  });
  const ofExtraDrafts = drafts.slice(truth.drafts.length).flatMap((draft) => judgedRow("", undefined, draft.fields));
  return [...ofTruth, ...ofExtraDrafts];
}

/** One for the wrong number of drafts, and one for each slot with the wrong number of rows. */
export function wrongShapes(truth: Truth, drafts: Values[]): number {
  const slots = truth.drafts
    .slice(0, drafts.length)
    .flatMap((want, at) =>
      Object.entries(want.slots).filter(([key, rows]) => rows.length !== (drafts[at]!.slots[key]?.length ?? 0)),
    );
  return slots.length + (drafts.length === truth.drafts.length ? 0 : 1);
}
