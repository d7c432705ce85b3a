// The last word on a finding: filled, or held back with the cause.
import { type Flaw, flawOf } from "@formwright/contracts/doubts";
import type { Value } from "@formwright/contracts/draft";
import type { Form } from "@formwright/contracts/form";
import { emptyValue } from "@formwright/forms/result-values";
import type { Crop } from "@formwright/page/verdict";
import { DEFAULT_MIN_SCORE } from "@formwright/reading/judge/judge";
import type { Finding } from "./finding.ts";

/** A value this unlikely is not worth a second reading. */
const WORTH_READING = 0.5;

export function readingFlaw({ sighting, witness, reading }: Finding): Flaw | undefined {
  if (!sighting || witness === "proof" || reading.proven) return undefined;
  // A second printing is read by the same engine, which would lose the same unknown character there too.
  if (sighting.inkUnread) return flawOf("ink_unread");
  if (witness || sighting.sure || sighting.second === "agrees") return undefined;
  return flawOf(
    sighting.second === "differs" ? "readings_differ" : sighting.second === "weak" ? "faint_print" : "no_witness",
  );
}

/** Why a finding cannot be filled, the gravest cause first. */
function causeOf(form: Form, finding: Finding): Flaw | undefined {
  const { veto, reading, doubt, score, field } = finding;
  const isLow = score < (field.min_score ?? form.min_score ?? DEFAULT_MIN_SCORE);
  return (
    veto ??
    reading.flaw ??
    (isLow ? doubt : undefined) ??
    readingFlaw(finding) ??
    (isLow ? flawOf("low_score") : undefined)
  );
}

/** The crops whose second reading could still change the outcome. */
export function cropsFor(finding: Finding): Crop[] {
  const { veto, reading, score, sighting } = finding;
  const isOpen = reading.flaw ? reading.flaw.reason !== "masked" : readingFlaw(finding) !== undefined;
  const mayHelp = veto
    ? veto.reason === "conflict" && finding.extractor === "embedded"
    : isOpen && score >= WORTH_READING;
  return mayHelp ? (sighting?.crops ?? []) : [];
}

export function valueOf(form: Form, finding: Finding): Value {
  const { field, extractor, source, reading } = finding;
  const flaw = causeOf(form, finding);
  if (reading.value === null && (flaw?.reason === "blank" || flaw?.reason === "unreadable"))
    return { ...emptyValue(field, flaw.reason), source };
  const score = reading.value === null ? null : Math.floor(finding.score * 1000) / 1000;
  const found = { ...emptyValue(field, "blank"), value: reading.value, extractor, source, score };
  if (!flaw) return { ...found, fill_state: "filled", confidence: "high", reason: null };
  const isPlausible =
    (score ?? 0) >= 0.5 && ["inferred", "ambiguous", "unconfigured", "document_kind"].includes(flaw.reason);
  return { ...found, fill_state: "needs_review", confidence: isPlausible ? "medium" : "low", ...flaw };
}
