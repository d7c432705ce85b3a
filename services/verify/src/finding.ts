// Weighs the claims for one field or cell against each other.
import type { Scalar } from "@formwright/contracts/draft";
import type { Field } from "@formwright/contracts/form";
import { sameValue } from "@formwright/forms/compare";
import { looseText } from "@formwright/forms/fold";
import { type Derivation, type Flaw, isText } from "@formwright/forms/values";
import { type Claim, sharesPlace } from "./claim.ts";
import { FAINT } from "./thresholds.ts";

export interface Finding {
  field: Field;
  claim: Claim;
  /** The one of the claim's readings that is taken. */
  reading: Derivation;
  /** Claims of the same standing that say something else. */
  rivals: Claim[];
  /** What bears the value out: "reading" that OCR saw it right, "place" also that it is this field's value. */
  witness: "none" | "reading" | "place";
}

function readingOf(field: Field, claim: Claim, value: Scalar): Derivation | undefined {
  const isSame = (other: Scalar): boolean =>
    isText(field) ? looseText(other) === looseText(value) : sameValue(field, other, value);
  return claim.readings.find((reading) => reading.value !== null && value !== null && isSame(reading.value));
}

const valueOf = (claim: Claim): Scalar => claim.readings[0].value;
const hasValue = (claim: Claim): boolean => valueOf(claim) !== null;
const isClean = (claim: Claim): boolean => !claim.fault && !claim.doubt && !claim.readings[0].flaw;

/** A witness settles which reading is right, and so an ambiguity between two; it mends no other flaw. */
export function settled(claim: Claim, reading: Derivation): Derivation {
  const isEitherOr =
    reading.flaw?.reason === "ambiguous" && claim.readings.some((each) => each.alternative !== undefined);
  return isEitherOr ? { value: reading.value } : reading;
}

/** The claims that speak for the page: the matcher's best, and the model's only where the matcher has no sure value. */
function leadingClaims(printed: Claim[]): Claim[] {
  const byRule = printed.filter((claim) => claim.extractor === "rule").sort((a, b) => a.rank - b.rank);
  const best = byRule.filter((claim) => claim.rank === byRule[0]!.rank);
  const byModel = printed.filter((claim) => claim.extractor === "llm");
  const valued = best.filter(hasValue);
  if (valued.length > 0) return valued.some((claim) => !claim.doubt) ? valued : [...valued, ...byModel.filter(isClean)];
  const isBlank = best.some((claim) => claim.readings[0].flaw?.reason === "blank" && !claim.doubt);
  const fault: Flaw = { reason: "conflict", detail: "The field's own place is blank; the value is from elsewhere." };
  const located = byModel.filter((claim) => hasValue(claim) && claim.spans.length > 0);
  if (located.length > 0) return located.map((claim) => (isBlank ? { ...claim, fault: claim.fault ?? fault } : claim));
  return best.length > 0
    ? best.slice(0, 1)
    : byModel.toSorted((a, b) => Number(hasValue(b)) - Number(hasValue(a))).slice(0, 1);
}

function amongPrinted(field: Field, leading: Claim[], printed: Claim[]): Finding {
  const claim = leading.find(isClean) ?? leading.find((each) => !each.fault) ?? leading[0]!;
  const others = printed.filter((other) => other.spans.length > 0 && !sharesPlace(other.spans, claim.spans));
  const support = (reading: Derivation): Claim[] => others.filter((other) => readingOf(field, other, reading.value));
  // Another printing chooses between two readings only if it backs one of them alone.
  const backed = claim.readings.filter((reading) => support(reading).length > 0);
  const isSettled = backed.length === 1 && support(backed[0]!).some((other) => other.readings.length === 1);
  const reading = isSettled ? settled(claim, backed[0]!) : claim.readings[0];
  const rivals = leading.filter(
    (other) => other !== claim && !other.fault && hasValue(other) && !readingOf(field, other, reading.value),
  );
  const isClear = ({ sighting }: Claim): boolean => (sighting?.confidence ?? 1) >= FAINT;
  const isProven = reading.proven || (isSettled && [claim, ...support(reading)].some(isClear));
  return { field, claim, reading, rivals, witness: isProven ? "reading" : "none" };
}

/** Whether a claim is too unsure to contradict a value that something independent bears out. */
export const givesWay = (claim: Claim): boolean =>
  !claim.amends &&
  (claim.doubt !== undefined ||
    claim.fault !== undefined ||
    (claim.sighting !== undefined && claim.sighting.second !== "agrees" && claim.sighting.confidence < FAINT));

function againstEmbedded(field: Field, embedded: Claim[], leading: Claim[], printed: Claim[]): Finding {
  const data = embedded[0]!;
  const agrees = (claim: Claim): boolean => readingOf(field, claim, valueOf(data)) !== undefined;
  const dissent = [...embedded, ...leading].filter((claim) => hasValue(claim) && !agrees(claim));
  const shown = [...leading, ...printed].find((claim) => !claim.fault && agrees(claim));
  if (shown) {
    const reading = settled(shown, readingOf(field, shown, valueOf(data))!);
    const rivals = dissent.filter((claim) => !givesWay(claim));
    return { field, claim: { ...shown, fault: data.fault }, reading, rivals, witness: "place" };
  }
  const rivals = dissent.filter((claim) => claim.extractor !== "llm" || !claim.fault);
  // People go by the page, so its value is offered, unless OCR may have misread it.
  const visible = rivals.find((claim) => claim.extractor !== "embedded" && isClean(claim) && !claim.sighting);
  if (visible) return { field, claim: visible, reading: visible.readings[0], rivals: [data], witness: "none" };
  return { field, claim: data, reading: data.readings[0], rivals, witness: "place" };
}

export function weigh(field: Field, claims: Claim[]): Finding | undefined {
  const embedded = claims.filter((claim) => claim.extractor === "embedded" && hasValue(claim));
  const printed = claims.filter((claim) => claim.extractor !== "embedded" && !claim.amends);
  const leading = leadingClaims(printed);
  if (embedded.length === 0 && leading.length === 0) return undefined;
  const finding =
    embedded.length > 0 ? againstEmbedded(field, embedded, leading, printed) : amongPrinted(field, leading, printed);
  const changes = claims.filter(
    (claim) => claim.amends && hasValue(claim) && !readingOf(field, claim, finding.reading.value),
  );
  return { ...finding, rivals: [...changes, ...finding.rivals] };
}
