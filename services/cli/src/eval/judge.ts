import type { Draft, Row, Scalar, Value } from "@formwright/contracts/draft";
import type { Field } from "@formwright/contracts/form";
import { sameValue } from "@formwright/forms/compare";
import { bare } from "@formwright/forms/fold";
import { fieldsByName } from "@formwright/forms/operands";
import { isText } from "@formwright/forms/values";
import { diffArrays } from "diff";
import type { Case } from "./cases.ts";

/** One true value, or one value that should not be there, against what the run gave. */
export interface Judgement {
  /** A field's key, or `slot.column`. */
  name: string;
  want: Scalar;
  got: Scalar;
  reason: string | null;
  /** Whether there is a value that could be got right: not an empty one, nor one that must be held back. */
  counted: boolean;
  right: boolean;
  filled: boolean;
  silent: boolean;
}

export interface Tally {
  values: number;
  right: number;
  auto: number;
  filled: number;
  silent: number;
}

type TrueRow = Record<string, Scalar>;

/** Pairs rows in order, so that one missing row does not make all later ones wrong. */
function pairRows(
  wanted: TrueRow[],
  found: Row[],
  agree: (want: TrueRow, got: Row) => boolean,
): [TrueRow | undefined, Row | undefined][] {
  const places = (rows: unknown[]): number[] => [...rows.keys()];
  const changes = diffArrays(places(wanted), places(found), { comparator: (a, b) => agree(wanted[a]!, found[b]!) });
  const [wants, gots] = [wanted.values(), found.values()];
  return changes.flatMap(({ added, removed, count }, at) => {
    // Rows that stand in the same place but differ are still each other's.
    const partners = removed && changes[at + 1]?.added ? changes[at + 1]!.count : 0;
    if (added && changes[at - 1]?.removed) return [];
    return Array.from({ length: Math.max(count, partners) }, (_, row): [TrueRow | undefined, Row | undefined] => [
      !added && row < count ? wants.next().value : undefined,
      !removed || row < partners ? gots.next().value : undefined,
    ]);
  });
}

export function judge({ form, truth }: Case, drafts: Draft[]): Judgement[] {
  const fields = fieldsByName(form);
  const equal = (field: Field, a: Scalar, b: Scalar): boolean =>
    sameValue(field, a, b) ||
    (truth.loose && isText(field) && a !== null && b !== null && bare(String(a)) === bare(String(b)));
  function judged(name: string, want: Scalar, value: Value | undefined, hold = false): Judgement {
    const [got, filled] = [value?.value ?? null, value?.fill_state === "filled"];
    const right = equal(fields.get(name)!, want, got);
    return {
      name,
      want,
      got,
      reason: value?.reason ?? null,
      counted: want !== null && !hold,
      right,
      filled,
      silent: filled && (hold || !right),
    };
  }
  function judgedRows(slot: string, wanted: TrueRow[], found: Row[]): Judgement[] {
    const cells = (want: TrueRow | undefined, got: Row | undefined): Judgement[] =>
      Object.keys(want ?? got!).map((column) => judged(`${slot}.${column}`, want?.[column] ?? null, got?.[column]));
    return pairRows(wanted, found, (want, got) => cells(want, got).every(({ right }) => right)).flatMap(([want, got]) =>
      cells(want, got),
    );
  }
  const ofTruth = truth.drafts.flatMap((want, at) => [
    ...Object.entries(want.fields).map(([key, value]) =>
      judged(key, value, drafts[at]?.fields[key], want.flag.includes(key)),
    ),
    ...Object.entries(want.slots).flatMap(([slot, rows]) => judgedRows(slot, rows, drafts[at]?.slots[slot] ?? [])),
  ]);
  const ofExtraDrafts = drafts
    .slice(truth.drafts.length)
    .flatMap((draft) => Object.values(draft.fields).map((value) => judged(value.key, null, value)));
  return [...ofTruth, ...ofExtraDrafts];
}

export function tally(judgements: Judgement[]): Tally {
  const count = (test: (judgement: Judgement) => boolean): number => judgements.filter(test).length;
  return {
    values: count(({ counted }) => counted),
    right: count(({ counted, right }) => counted && right),
    auto: count(({ counted, right, filled }) => counted && right && filled),
    filled: count(({ filled }) => filled),
    silent: count(({ silent }) => silent),
  };
}
