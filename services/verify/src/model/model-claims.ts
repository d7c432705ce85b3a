// Gives each of a model's answers its place, and holds back those whose places do not fit together.
import type { Flaw } from "@formwright/forms/values";
import { heightOf, overlapY } from "@formwright/page/geometry";
import type { Span } from "@formwright/page/layout";
import type { ModelProposal, Proposal } from "@formwright/page/proposal";
import { type Claim, type Evidence, sharesPlace } from "../claim.ts";
import { locate } from "./locate.ts";
import { claimsAt, hearsay, Rank, summaryClaim } from "./model-claim.ts";

/** A quotation such as "1" may stand anywhere; only this many of its places are examined. */
const MAX_PLACES = 40;

const held = (claim: Claim, detail: string): Claim => {
  const fault: Flaw = claim.fault ?? { reason: "ambiguous", detail };
  return { ...claim, fault, rank: Math.max(claim.rank, Rank.heldBack) };
};

const inOrder = (a: Span, b: Span): number => a.page - b.page || a.start - b.start;
const distance = (a: Span, b: Span): number =>
  a.page === b.page ? Math.abs(a.start - b.start) : Number.MAX_SAFE_INTEGER;

function bestClaim(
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

/** Whether two values could be of one row: in a table they share its row, and in prose a sentence or a line. */
function shareRow(evidence: Evidence, a: Span, b: Span): boolean {
  if (a.page !== b.page) return false;
  const page = evidence.pages.get(a.page)!;
  const [one, other] = [page.homeAt(a.start), page.homeAt(b.start)];
  if (one.cell && other.cell && one.block === other.block) {
    const [first, second] = [one.cell, other.cell];
    return first.row < second.row + second.rowSpan && second.row < first.row + first.rowSpan;
  }
  const [box, otherBox] = [page.segmentAt(a.start).box, page.segmentAt(b.start).box];
  const between = page.folded.slice(Math.min(a.end, b.end), Math.max(a.start, b.start));
  if (/[。;]/.test(between)) return false;
  return overlapY(box, otherBox) > heightOf(box) / 2 || (one === other && !/\t/.test(between));
}

/** Places the rows of one slot in order, so that equal rows land on successive places and no place serves twice. */
function placeRows(
  evidence: Evidence,
  answers: ModelProposal[],
  matched: Proposal[],
  claims: Map<Proposal, Claim>,
): void {
  const anchors = new Map(
    matched.flatMap((each) => (each.extractor === "rule" && each.value[0] ? [[each.row, each.value[0]]] : [])),
  );
  const taken = new Set<string>();
  const keyOf = (claim: Claim, { key }: ModelProposal): string =>
    `${key}:${claim.spans[0]?.page}:${claim.spans[0]?.start}`;
  let last: Span | undefined;
  for (const [row, cells] of [...Map.groupBy(answers, (answer) => answer.row ?? 0)].sort(([a], [b]) => a - b)) {
    const located = cells.map((answer) => ({ answer, places: locate(evidence, answer.pages, answer.snippet) }));
    let anchor = anchors.get(row);
    // The most telling cell goes first, and says where the row is.
    located.sort((a, b) => a.places.length - b.places.length || b.answer.value.length - a.answer.value.length);
    for (const { answer, places } of located) {
      const isLater = (place: Span): boolean => !last || inOrder({ ...place, start: place.end }, last) > 0;
      const ordered = anchor
        ? places.toSorted((a, b) => distance(a, anchor!) - distance(b, anchor!))
        : [...places.filter(isLater), ...places.filter((place) => !isLater(place))];
      const isFree = (claim: Claim): boolean => !taken.has(keyOf(claim, answer));
      const isInRow = (claim: Claim): boolean =>
        !anchor || !claim.spans[0] || shareRow(evidence, anchor, claim.spans[0]);
      let claim = bestClaim(evidence, answer, ordered, (each) => isFree(each) && isInRow(each));
      if (claim.spans.length === 0 && places.length > 0) {
        claim = held(
          bestClaim(evidence, answer, ordered),
          "The value is printed in another row, or only once for two rows.",
        );
      }
      claims.set(answer, claim);
      if (claim.rank >= Rank.heldBack) continue;
      taken.add(keyOf(claim, answer));
      anchor ??= claim.spans[0];
    }
    last = anchor ?? last;
  }
}

/** One printed value is rarely two fields, so a model's unlabelled answer may not take another field's place. */
function holdShared(evidence: Evidence, proposals: Proposal[], claims: Map<Proposal, Claim>): void {
  const placeOf = (proposal: Proposal): Span[] => {
    if (proposal.extractor === "rule") return proposal.rank === 0 && !proposal.doubt ? proposal.value : [];
    const claim = claims.get(proposal);
    return claim && claim.rank < Rank.heldBack ? claim.spans : [];
  };
  const wordOf = ({ page, start }: Span): string => `${page}:${evidence.pages.get(page)!.indexAt(start)}`;
  const places = proposals.flatMap((proposal) => placeOf(proposal).map((span) => ({ key: proposal.key, span })));
  const byWord = Map.groupBy(places, ({ span }) => wordOf(span));
  for (const [answer, claim] of claims) {
    const { range, type } = evidence.fields.get(answer.key)!;
    if (claim.rank !== Rank.unlabelled || type === "long_text") continue;
    const rival = byWord.get(wordOf(claim.spans[0]!))?.find(({ key, span }) => {
      const other = evidence.fields.get(key)!;
      return (
        key !== answer.key && other.type !== "long_text" && !(range && other.range) && sharesPlace([span], claim.spans)
      );
    });
    if (rival)
      claims.set(answer, held(claim, `The same text is also given for ${evidence.fields.get(rival.key)!.label}.`));
  }
}

/** A claim for each of the model's answers among the proposals. An answer with no value is no claim. */
export function modelClaims(evidence: Evidence, proposals: Proposal[]): Map<Proposal, Claim> {
  const claims = new Map<Proposal, Claim>();
  const answers = proposals.filter(
    (each): each is ModelProposal => each.extractor === "llm" && each.value.trim() !== "",
  );
  if (answers.length === 0) return claims;
  const tables = evidence.form.slots.filter((slot) => slot.kind === "rows");
  for (const answer of answers) {
    if (evidence.fields.get(answer.key)!.type === "summary") claims.set(answer, summaryClaim(evidence, answer));
    else if (!tables.some((slot) => answer.key.startsWith(`${slot.key}.`))) {
      claims.set(answer, bestClaim(evidence, answer, locate(evidence, answer.pages, answer.snippet)));
    }
  }
  for (const slot of tables) {
    const isOfSlot = (proposal: Proposal): boolean => proposal.key.startsWith(`${slot.key}.`) && !claims.has(proposal);
    placeRows(evidence, answers.filter(isOfSlot), proposals.filter(isOfSlot), claims);
  }
  holdShared(evidence, proposals, claims);
  return claims;
}
