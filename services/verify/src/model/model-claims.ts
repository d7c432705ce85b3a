// Gives each of a model's answers its place, and holds back those whose places do not fit together.
import type { Span } from "@formwright/page/layout";
import type { ModelProposal, Proposal } from "@formwright/page/proposal";
import { type Claim, type Evidence, sharesPlace } from "../claim.ts";
import { locate } from "./locate.ts";
import { bestClaim, held, Rank, summaryClaim } from "./model-claim.ts";
import { placeRows } from "./model-rows.ts";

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
