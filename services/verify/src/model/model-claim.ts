// Reads what really stands where a model's snippet is, and compares it with what the model said.
import type { Field } from "@formwright/contracts/form";
import { sameValue } from "@formwright/forms/compare";
import { wholeTokens } from "@formwright/forms/pattern";
import { isRate, RATE_NOT_TOTAL, statesUnit } from "@formwright/forms/unit-notes";
import { deriveValue, type Flaw, isChoice, isNumber, isText, type Stretch } from "@formwright/forms/values";
import type { Span } from "@formwright/page/layout";
import type { ModelProposal } from "@formwright/page/proposal";
import type { Claim, Evidence } from "../claim.ts";
import type { Page } from "../page.ts";
import { readPlace } from "../sighting.ts";
import { sourceOf } from "../source.ts";
import { faultBeside, noteOf, orderFault, unitFault, unitNotes, valuesTouching } from "../surroundings.ts";
import { textDoubt } from "../text-checks.ts";
import { findWithin, locate, skeleton } from "./locate.ts";
import { headersOf, leadOf, leftOf } from "./neighbours.ts";
import { placeInPeriod } from "./periods.ts";
import { isPlausibleText } from "./plausible-text.ts";
import { standingOf } from "./standing.ts";
import { isWholeText } from "./whole-text.ts";

const unfounded = (detail: string): Flaw => ({ reason: "no_evidence", detail });
const inferred = (detail: string): Flaw => ({ reason: "inferred", detail });
const NOT_IN_DOCUMENT = unfounded("The model's quotation is not in the document.");
const NOT_IN_SNIPPET = unfounded("The model's value does not follow from the text that it quotes.");
const ONLY_A_PART = unfounded("The model's value may be more or less than the whole of what is printed.");
const OTHER_END: Flaw = { reason: "ambiguous", detail: "The date is the other end of the period." };
const UNLABELLED = inferred("The model chose this value; no label of the field stands by it and no check confirms it.");

/** From the best to the worst; a quotation that stands in several places is taken at its best. */
export const Rank = { labelled: 0, unlabelled: 1, heldBack: 2, unfounded: 3 };

/** The model's own word, for a reviewer to see. */
function hearsay(evidence: Evidence, proposal: ModelProposal, fault = NOT_IN_DOCUMENT, quoted: Span[] = []): Claim {
  const said = deriveValue(evidence.fields.get(proposal.key)!, proposal.value, evidence.context);
  return {
    extractor: "llm",
    rank: Rank.unfounded,
    readings: [said],
    spans: [],
    source: sourceOf(evidence, [], quoted),
    fault: said.value === null && quoted.length > 0 ? unfounded(said.flaw!.detail) : fault,
  };
}

/** A summary is the model's own text, so it can only cite its lines. */
export function summaryClaim(evidence: Evidence, proposal: ModelProposal): Claim {
  const whole = locate(evidence, proposal.pages, proposal.snippet);
  const lines = proposal.snippet.split(/\n|…+|\.{3,}/).filter(skeleton);
  const cited = whole[0] ? [whole[0]] : lines.map((line) => locate(evidence, proposal.pages, line)[0]);
  const found = cited.filter((span) => span !== undefined);
  const isCited = found.length > 0 && found.length === cited.length;
  const claim = hearsay(
    evidence,
    proposal,
    isCited ? inferred("The model wrote this summary.") : NOT_IN_DOCUMENT,
    found,
  );
  return { ...claim, readings: [{ value: proposal.value.trim() }] };
}

/** The unit that is stated for a number: by its label, its column, its row, or once for the document. */
function unitFor(evidence: Evidence, page: Page, field: Field, value: Stretch, label?: Stretch): string {
  if (!isNumber(field)) return "";
  const bracketed = (stretch?: Stretch): string =>
    (stretch && /\([^()]*\)[\s:]*$/.exec(page.slice(stretch))?.[0]) ?? "";
  const near = [
    label ? noteOf(page, label) : "",
    bracketed(leadOf(page, value.start)),
    /^\s{0,2}\(?[万亿千]元\)?(?![^\s,。;])/.exec(page.after(value.end, 8))?.[0] ?? "",
    bracketed(leftOf(page, value.start)),
    ...headersOf(page, value.start).map(bracketed),
  ];
  const notes = field.type === "money" ? unitNotes(evidence) : [];
  return near.find(statesUnit) ?? (notes.length === 1 ? notes[0]! : "");
}

const TWIN_GAP = /^[\s(),]*(?:[大小]写[):\s]*)?$/;
const TWIN_REACH = 8;

/** An amount in words and the same in figures beside it are read as one, so that each checks the other. */
function withTwin(page: Page, field: Field, value: Stretch): Stretch {
  const hasFigures = (stretch: Stretch): boolean => /\d/.test(page.slice(stretch));
  const twin = valuesTouching(page, field, { start: value.start - TWIN_REACH, end: value.end + TWIN_REACH }).find(
    (other) => {
      const gap = page.folded.slice(Math.min(value.end, other.end), Math.max(value.start, other.start));
      return hasFigures(other) !== hasFigures(value) && TWIN_GAP.test(gap);
    },
  );
  return twin ? { start: Math.min(value.start, twin.start), end: Math.max(value.end, twin.end) } : value;
}

/** The places in or around a quotation where the value could be printed. */
function placesIn(page: Page, field: Field, quoted: Stretch, said: string): Stretch[] {
  const literal = findWithin(page, quoted, said);
  if (isText(field)) {
    return literal.map(({ start, end }) => ({
      start: said.startsWith("#") && page.before(start, 1) === "#" ? start - 1 : start,
      end: field.type === "long_text" && /^[。.]/.test(page.after(end, 1)) ? end + 1 : end,
    }));
  }
  const values = valuesTouching(page, field, quoted).map((value) =>
    field.type === "money" ? withTwin(page, field, value) : value,
  );
  // An identifier or address may wrap in the middle; a number is never put together from pieces.
  const mayWrap = !isNumber(field) && !isChoice(field);
  const wrapped = literal.filter(
    (each) => mayWrap && page.slice(each).includes("\n") && !page.slice(each).includes("\t"),
  );
  return [...wrapped.map((each) => wholeTokens(page.folded, each)), ...values];
}

/** A name that could hardly stand in a sentence by chance: 省部级, but not "high" or 是. */
const DISTINCT_OPTION = /[☑☒■√✓✔]|^\p{Script=Han}{3,}$|^\S+ \S+/u;

function doubtWithoutLabel(evidence: Evidence, page: Page, { key }: ModelProposal, value: Stretch): Flaw | undefined {
  const field = evidence.fields.get(key)!;
  if (isText(field)) {
    const isColumn = evidence.form.slots.some((slot) => slot.kind === "rows" && slot.columns.includes(field));
    return isPlausibleText(evidence, page, field, value, isColumn) ? undefined : UNLABELLED;
  }
  if (!isChoice(field)) return isNumber(field) || field.type === "date" ? UNLABELLED : undefined;
  const alongside = valuesTouching(page, field, { start: value.start - 20, end: value.end + 20 });
  const isPlain = field.type === "enum" && DISTINCT_OPTION.test(page.slice(value)) && alongside.length === 1;
  return isPlain ? undefined : inferred("The model inferred this option.");
}

const RATE_REACH = 12;

const rateFault = (page: Page, field: Field, { start, end }: Stretch): Flaw | undefined =>
  field.type === "money" && isRate(field, page.before(start, RATE_REACH), page.after(end, RATE_REACH))
    ? { reason: "ambiguous", detail: RATE_NOT_TOTAL }
    : undefined;

function claimAt(evidence: Evidence, proposal: ModelProposal, quoted: Span, place: Stretch): Claim {
  const [field, page] = [evidence.fields.get(proposal.key)!, evidence.pages.get(quoted.page)!];
  const spans = [{ page: quoted.page, ...place }];
  const { label, fault: misplaced } = standingOf(evidence, page, proposal.key, place);
  const unit = unitFor(evidence, page, field, place, label);
  const context = { ...evidence.context, unit };
  const read = readPlace(evidence, field, spans, context);
  const said = [context, evidence.context, { decimalMark: "." } as const].map(
    (each) => deriveValue(field, proposal.value, each).value,
  );
  // A text was found letter for letter, so it needs no comparing.
  const agrees =
    isText(field) ||
    read.readings.some(({ value }) => value !== null && said.some((each) => sameValue(field, each, value)));
  const inPeriod = placeInPeriod(evidence, field, spans[0]!);
  const isPart = isText(field) && !isWholeText(evidence, page, field, place, label);
  const fault =
    (agrees ? undefined : NOT_IN_SNIPPET) ??
    orderFault(page, place) ??
    misplaced ??
    (inPeriod === "other-end" ? OTHER_END : undefined) ??
    (isPart ? ONLY_A_PART : undefined) ??
    faultBeside(page, field, place) ??
    rateFault(page, field, place) ??
    unitFault(evidence, field, page.slice(place), unit);
  const whole = { page: quoted.page, start: Math.min(quoted.start, place.start), end: Math.max(quoted.end, place.end) };
  return {
    extractor: "llm",
    rank: !agrees ? Rank.unfounded : fault ? Rank.heldBack : label ? Rank.labelled : Rank.unlabelled,
    spans,
    source: { ...sourceOf(evidence, [], spans)!, snippet: sourceOf(evidence, [], [whole])!.snippet },
    doubt:
      (label || inPeriod === "only" ? undefined : doubtWithoutLabel(evidence, page, proposal, place)) ??
      (isText(field) ? textDoubt(evidence, field, spans) : undefined),
    fault,
    ...read,
  };
}

/** What the page says at one place of the model's quotation: a claim for each value there that the model could mean. */
function claimsAt(evidence: Evidence, proposal: ModelProposal, quoted: Span): Claim[] {
  const [field, page] = [evidence.fields.get(proposal.key)!, evidence.pages.get(quoted.page)!];
  const claims = placesIn(page, field, quoted, proposal.value).map((place) =>
    claimAt(evidence, proposal, quoted, place),
  );
  const agreeing = claims.filter((claim) => claim.rank < Rank.unfounded);
  if (agreeing.length > 0) return agreeing;
  // The one value that is printed there helps a reviewer more than the model's word.
  if (claims.length === 1 && claims[0]!.readings[0].value !== null) return claims;
  const isInferred = isChoice(field) && claims.length === 0;
  return [
    hearsay(evidence, proposal, isInferred ? inferred("The model inferred this option.") : NOT_IN_SNIPPET, [quoted]),
  ];
}

/** A quotation such as "1" may stand anywhere; only this many of its places are examined. */
const MAX_PLACES = 40;

/** The best that can be said for an answer at any of the places of its quotation. */
export function bestClaim(
  evidence: Evidence,
  proposal: ModelProposal,
  places: Span[],
  accepts = (_claim: Claim) => true,
): Claim {
  let best: Claim | undefined;
  for (const place of places.slice(0, MAX_PLACES)) {
    for (const claim of claimsAt(evidence, proposal, place))
      if (accepts(claim) && (!best || claim.rank < best.rank)) best = claim;
    if (best?.rank === Rank.labelled) break;
  }
  return best ?? hearsay(evidence, proposal);
}

export const held = (claim: Claim, detail: string, reason: Flaw["reason"] = "ambiguous"): Claim => {
  const fault: Flaw = claim.fault ?? { reason, detail };
  return { ...claim, fault, rank: Math.max(claim.rank, Rank.heldBack) };
};
