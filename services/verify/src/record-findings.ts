// Sorts a record's proposals into fields and rows, and weighs those of each.
import type { Field, Slot } from "@formwright/contracts/form";
import type { Flaw } from "@formwright/forms/values";
import type { Proposal } from "@formwright/page/proposal";
import { amendmentsIn } from "./amendments.ts";
import type { Claim, Evidence } from "./claim.ts";
import { embeddedClaim, ruleClaim } from "./claims.ts";
import { type Finding, weigh } from "./finding.ts";
import { modelClaims } from "./model/model-claims.ts";

/** By key, for the fields or columns that have a claim. */
export type FindingRow = Map<string, Finding>;

export interface RecordFindings {
  fields: FindingRow;
  slots: Map<string, FindingRow[]>;
}

interface Placed {
  proposal: Proposal;
  claim: Claim;
}

function claimsOf(evidence: Evidence, proposals: Proposal[]): Placed[] {
  const isOnKnownPages = (proposal: Proposal): boolean =>
    proposal.extractor !== "rule" ||
    [proposal.value, proposal.label, proposal.unit].flat().every((span) => evidence.pages.has(span.page));
  const wanted = proposals.filter((proposal) => {
    const field = evidence.fields.get(proposal.key);
    return field && !field.fill && !field.derive && isOnKnownPages(proposal);
  });
  const byModel = modelClaims(evidence, wanted);
  return wanted.flatMap((proposal): Placed[] => {
    const field = evidence.fields.get(proposal.key)!;
    if (proposal.extractor === "rule") return [{ proposal, claim: ruleClaim(evidence, field, proposal) }];
    if (proposal.extractor === "embedded") return [{ proposal, claim: embeddedClaim(evidence, field, proposal) }];
    return byModel.has(proposal) ? [{ proposal, claim: byModel.get(proposal)! }] : [];
  });
}

function findingRow(fields: Field[], prefix: string, placed: Placed[]): FindingRow {
  const byKey = Map.groupBy(placed, ({ proposal }) => proposal.key);
  const row: FindingRow = new Map();
  for (const field of fields) {
    const finding = weigh(field, byKey.get(prefix + field.key)?.map(({ claim }) => claim) ?? []);
    if (finding) row.set(field.key, finding);
  }
  return row;
}

function rowsOf(slot: Slot, placed: Placed[]): FindingRow[] {
  const byRow = Map.groupBy(placed, ({ proposal }) => (slot.kind === "object" ? 0 : (proposal.row ?? 0)));
  return [...byRow]
    .sort(([a], [b]) => a - b)
    .map(([, cells]) => findingRow(slot.columns, `${slot.key}.`, cells))
    .filter((row) => [...row.values()].some(({ reading }) => reading.flaw?.reason !== "blank"));
}

/**
 * Embedded lines pair with printed rows by position. If the two lists differ in length and do not start alike, as when
 * a page only refers to a list of goods, the page's rows stand alone.
 */
function slotFindings(slot: Slot, placed: Placed[]): FindingRow[] {
  const printed = placed.filter(({ claim }) => claim.extractor !== "embedded");
  const together = rowsOf(slot, placed);
  if (printed.length === 0 || printed.length === placed.length) return together;
  const alone = rowsOf(slot, printed);
  const hasConflict = together.some((row) => [...row.values()].some(({ rivals }) => rivals.length > 0));
  return hasConflict && alone.length !== together.length ? alone : together;
}

/** One printed value under two different labels belongs to one of them at most. */
function doubtShared(findings: Finding[]): void {
  const matched = findings.filter(({ field, claim }) => !field.range && claim.extractor === "rule" && !claim.doubt);
  const byPlace = Map.groupBy(matched, ({ claim: { spans } }) => spans[0] && `${spans[0].page}:${spans[0].start}`);
  for (const [place, sharing] of byPlace) {
    if (!place || new Set(sharing.map(({ claim }) => claim.source?.snippet)).size < 2) continue;
    const doubt: Flaw = { reason: "ambiguous", detail: "The same text also stands by another field's label." };
    for (const finding of sharing) finding.claim = { ...finding.claim, doubt };
  }
}

export function findingsOf(evidence: Evidence, proposals: Proposal[]): RecordFindings {
  const amendments = claimsOf(evidence, amendmentsIn(evidence)).map((each) => ({
    ...each,
    claim: { ...each.claim, amends: true },
  }));
  const placed = [...claimsOf(evidence, proposals), ...amendments];
  const bySlot = Map.groupBy(placed, ({ proposal }) => proposal.key.split(".")[0]);
  const fields = findingRow(evidence.form.fields, "", placed);
  doubtShared([...fields.values()]);
  return {
    fields,
    slots: new Map(evidence.form.slots.map((slot) => [slot.key, slotFindings(slot, bySlot.get(slot.key) ?? [])])),
  };
}
