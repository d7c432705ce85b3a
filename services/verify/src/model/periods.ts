// A date that opens or closes a printed period, such as 自2026-10-20起至2028-09-04止.
import type { Field } from "@formwright/contracts/form";
import { findValues, type Stretch } from "@formwright/forms/values";
import type { Span } from "@formwright/page/layout";
import type { Evidence } from "../claim.ts";

const UNTIL = /^\s*起?,?\s*(?:至|到|~|-+|to|until|through)\s*$/i;

function periodsOf({ extent, pages }: Evidence, field: Field): { start: Span; end: Span }[] {
  return extent.flatMap((part) => {
    const text = pages.get(part.page)!.slice(part);
    const spanOf = ({ start, end }: Stretch): Span => ({
      page: part.page,
      start: part.start + start,
      end: part.start + end,
    });
    return findValues(field, text).flatMap((date, at, dates) => {
      const next = dates[at + 1];
      return next && UNTIL.test(text.slice(date.end, next.start)) ? [{ start: spanOf(date), end: spanOf(next) }] : [];
    });
  });
}

/** For a field that takes one end of a period: "only" if the date is that end of the record's one period. */
export function placeInPeriod(evidence: Evidence, field: Field, date: Span): "only" | "other-end" | undefined {
  if (!field.range) return undefined;
  const periods = periodsOf(evidence, field);
  const isAt = (end: "start" | "end"): boolean =>
    periods.some((period) => period[end].page === date.page && period[end].start === date.start);
  if (isAt(field.range.take)) return periods.length === 1 ? "only" : undefined;
  return isAt("start") || isAt("end") ? "other-end" : undefined;
}
