// The last word on a finding: filled, or held back with the cause.
import type { Value } from "@formwright/contracts/draft";
import { emptyValue } from "@formwright/forms/result-values";
import type { Flaw } from "@formwright/forms/values";
import type { Crop } from "@formwright/page/verdict";
import type { Finding } from "./finding.ts";

const MAX_QUOTED_RIVAL = 80;

function conflictOf({ claim, rivals: [rival] }: Finding): Flaw | undefined {
  if (!rival) return undefined;
  const where = rival.extractor === "embedded" ? "The data embedded in the file" : `Page ${rival.source?.page}`;
  const also = rival.extractor === "embedded" || claim.extractor === "embedded" ? "" : " also";
  const value = String(rival.readings[0].value).slice(0, MAX_QUOTED_RIVAL);
  const change = rival.doubt?.detail ?? `${where} changes it to ${value}.`;
  return { reason: "conflict", detail: rival.amends ? change : `${where}${also} gives another value: ${value}.` };
}

function readingFlaw({ claim: { sighting }, witness, reading }: Finding): Flaw | undefined {
  if (!sighting || witness === "place") return undefined;
  const unsure = (detail: string): Flaw => ({ reason: "low_confidence", detail });
  // A second printing is read by the same engine, which would lose the same unknown character there too.
  if (sighting.inkUnread && !reading.proven) return unsure("Ink in or beside the value could not be read.");
  if (witness === "reading" || sighting.sure || sighting.second === "agrees") return undefined;
  if (sighting.second === "differs") return { reason: "conflict", detail: "Two readings of the scan disagree." };
  return unsure(sighting.second === "weak" ? "The print is hard to read." : "Nothing confirms what OCR read.");
}

/** Why a finding cannot be filled, the gravest cause first. */
function flawOf(finding: Finding): Flaw | undefined {
  const { claim, reading, witness } = finding;
  const doubt = witness === "place" ? undefined : claim.doubt;
  return claim.fault ?? conflictOf(finding) ?? reading.flaw ?? doubt ?? readingFlaw(finding);
}

/** The crops whose second reading could still change the outcome. */
export function cropsFor(finding: Finding): Crop[] {
  const { claim, reading, rivals, witness } = finding;
  if (claim.fault || !flawOf(finding) || reading.flaw?.reason === "masked") return [];
  const isOnlyPlaceInDoubt =
    claim.doubt && witness !== "place" && !reading.flaw && rivals.length === 0 && !readingFlaw(finding);
  return isOnlyPlaceInDoubt ? [] : [claim, ...rivals].flatMap((each) => each.sighting?.crops ?? []);
}

export function valueOf(finding: Finding): Value {
  const { field, claim, reading } = finding;
  const flaw = flawOf(finding);
  const base = emptyValue(field, "blank");
  if (reading.value === null && reading.flaw?.reason === "blank" && !claim.fault) {
    return { ...base, source: claim.source, reason: claim.isBesideInk ? "unreadable" : "blank" };
  }
  const found = { ...base, value: reading.value, extractor: claim.extractor, source: claim.source };
  if (!flaw) return { ...found, fill_state: "filled", confidence: "high", reason: null };
  const isPlausible = reading.value !== null && ["inferred", "ambiguous", "unconfigured"].includes(flaw.reason);
  return { ...found, fill_state: "needs_review", confidence: isPlausible ? "medium" : "low", ...flaw };
}
