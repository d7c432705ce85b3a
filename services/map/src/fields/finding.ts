import type { Field } from "@formwright/contracts/form";
import { findValues } from "@formwright/forms/values";
import type { Excerpt } from "../sheet/excerpt.ts";
import type { Region } from "../sheet/sheet.ts";

/** Lower is better. The first group says how a value was found; the second is added to it. */
export const Rank = {
  labelled: 0,
  synonym: 4,
  sentence: 6,
  unlabelled: 12,
  blank: 30,
  witness: 40,

  general: 1,
  loose: 2,
  doubted: 6,
} as const;

/** Where a label's value may stand. */
export interface Place {
  via: "line" | "under" | "cell";
  /** Empty text for a blank cell. */
  first: Excerpt;
  /** The lines on which the value may go on. In a cell they all belong to it. */
  following: Excerpt[];
  region: Region;
  unit?: Excerpt;
  /** The cell is in its label's row, so more values of that label may follow it. */
  isBeside?: boolean;
  /** The label heads a column, so the value may be only the first of a list. */
  listed?: boolean;
  doubt?: string;
}

export interface Finding {
  /** In reading order; empty if the place is blank. */
  value: Excerpt[];
  label?: Excerpt;
  unit?: Excerpt;
  rank: number;
  doubt?: string;
  /** It says that it replaces an earlier value, so it must be weighed against the best one whatever its own rank. */
  amends?: boolean;
}

export const textOfValue = (finding: Pick<Finding, "value">): string =>
  finding.value.map((part) => part.text).join("\n");

export const doubted = (finding: Finding, doubt: string | undefined): Finding =>
  doubt === undefined || finding.doubt ? finding : { ...finding, doubt, rank: finding.rank + Rank.doubted };

/** The whole values of a field's type in an excerpt. */
export const valuesIn = (text: Excerpt, field: Field): Excerpt[] =>
  findValues(field, text.text).map(({ start, end }) => text.slice(start, end));

/** The findings that tie for the best rank. */
export function bestOf(findings: Finding[]): Finding[] {
  const best = findings.reduce((least, { rank }) => Math.min(least, rank), Infinity);
  return findings.filter(({ rank }) => rank === best);
}
