import type { Field } from "@formwright/contracts/form";
import type { LabelMatch } from "@formwright/forms/labels";
import { findValues } from "@formwright/forms/values";
import type { Excerpt } from "../sheet/excerpt.ts";
import type { Region } from "../sheet/sheet.ts";
import type { Target } from "./plan.ts";
import { Rank } from "./rank.ts";

/** One of a form's labels, where it is printed. */
export interface Anchor {
  label: Excerpt;
  /** Bracketed notes and the colon. */
  tail: Excerpt;
  /** What precedes the label in its run. */
  lead: string;
  /** What follows the tail on its line. */
  rest: Excerpt;
  colon: boolean;
  exact: boolean;
  /** Set out as a label; starting a phrase that goes on; inside a sentence; or qualified into a near miss. */
  stance: "label" | "phrase" | "sentence" | "qualified";
  targets: Target[];
  region: Region;
  /** The region's line on which the label ends. */
  line: number;
}

export function anchorOf(text: Excerpt, match: LabelMatch<Target>, region: Region, line: number): Anchor {
  const { colon, exact, targets } = match;
  const [label, tail] = [text.slice(match.start, match.end), text.slice(match.end, match.next)];
  return { label, tail, lead: "", rest: text.slice(match.next), colon, exact, stance: "label", targets, region, line };
}

/** Where a label's value may stand. */
export interface Place {
  via: "line" | "under" | "cell";
  /** Empty text for a blank cell. */
  first: Excerpt;
  /** The lines on which the value may go on. In a cell they all belong to it. */
  following: Excerpt[];
  /** The lines on which it starts, if the label is level with its middle. */
  preceding?: Excerpt[];
  /** Where the next column starts. */
  margin?: number;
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

export const startsWithValue = (text: Excerpt, field: Field): boolean => findValues(field, text.text)[0]?.start === 0;

/** The findings that tie for the best rank. */
export function bestOf(findings: Finding[]): Finding[] {
  const best = findings.reduce((least, { rank }) => Math.min(least, rank), Infinity);
  return findings.filter(({ rank }) => rank === best);
}
