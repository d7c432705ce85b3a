// What a sheet shows of a record: which fields, with which values.
import { bare } from "@formwright/forms/fold";
import { bestOf, type Finding, textOfValue } from "../fields/finding.ts";
import { findInLetterhead } from "../fields/letterhead.ts";
import type { SearchedSheet } from "../fields/match-fields.ts";
import type { Plan, Wanted } from "../fields/plan.ts";
import { Rank } from "../fields/rank.ts";
import { findUnlabelled } from "../fields/unlabelled.ts";

/** The folded value of each field that a sheet shows beyond doubt. */
export type Signature = Map<Wanted, string>;

export const spelling = (finding: Finding): string => bare(textOfValue(finding));

/** The findings that tie for the best rank, if that rank is a sure one. */
export function sureFindings(sheet: SearchedSheet, wanted: Wanted): Finding[] {
  return bestOf(sheet.findings.get(wanted)!).filter(({ rank }) => rank < Rank.sentence);
}

export function signatureOf(sheet: SearchedSheet, plan: Plan): Signature {
  const signature: Signature = new Map();
  for (const wanted of plan.wanted) {
    const { field } = wanted;
    const unlabelled = (): Finding | null | undefined =>
      field.hint === "letterhead"
        ? findInLetterhead(sheet, field)
        : field.required
          ? findUnlabelled([sheet], field, () => false)[0]
          : null;
    const finding = sureFindings(sheet, wanted)[0] ?? unlabelled();
    if (finding && !finding.doubt) signature.set(wanted, spelling(finding));
  }
  return signature;
}

/** The fields that number a record, the most telling first. */
export function keysOf({ form, wanted }: Plan): Wanted[] {
  const named = wanted.filter(({ key, field }) => (form.identity?.includes(key) ?? false) && !field.hint);
  const numbers = wanted.filter(({ field }) => field.means === "invoice.number");
  return [...new Set([...numbers, ...named])];
}

/** The fields that every record is expected to show. */
export function coreOf({ wanted }: Plan): Wanted[] {
  const required = wanted.filter(({ field }) => field.required);
  return required.length >= 2 ? required : wanted;
}
