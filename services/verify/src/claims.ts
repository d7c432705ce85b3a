// Claims from the label matcher and from embedded data.
import type { Field } from "@formwright/contracts/form";
import { deriveValue, type Flaw, isNumber, isText } from "@formwright/forms/values";
import type { EmbeddedProposal, RuleProposal } from "@formwright/page/proposal";
import type { Claim, Evidence } from "./claim.ts";
import { hasInkAfter, readPlace } from "./sighting.ts";
import { asFractions, printedAt, sourceOf } from "./source.ts";
import { faultBeside, noteOf, orderFault, unitFault, widened } from "./surroundings.ts";
import { textDoubt } from "./text-checks.ts";

/** Puts a value from inside an order behind every other proposal of the matcher. */
const LAST_RANK = 99;

export function ruleClaim(evidence: Evidence, field: Field, proposal: RuleProposal): Claim {
  const pageOf = ({ page }: { page: number }) => evidence.pages.get(page)!;
  const given = proposal.value.filter((span) => span.end > span.start);
  const spans = given.length === 1 ? [widened(pageOf(given[0]!), field, given[0]!)] : given;
  const label = proposal.label.at(-1);
  // What follows a column's header is the next column's.
  const mayHaveNote = label && isNumber(field) && proposal.row === null;
  const unit = printedAt(evidence, proposal.unit) || (mayHaveNote ? noteOf(pageOf(label), label) : "");
  const [first] = spans;
  const order = first && orderFault(pageOf(first), first);
  const fault =
    first &&
    (order ?? faultBeside(pageOf(first), field, first) ?? unitFault(evidence, field, printedAt(evidence, spans), unit));
  return {
    extractor: "rule",
    rank: order ? LAST_RANK : proposal.rank,
    spans,
    source: sourceOf(evidence, proposal.label, spans),
    doubt: proposal.doubt
      ? { reason: field.hint === "keywords" ? "inferred" : "ambiguous", detail: proposal.doubt }
      : isText(field)
        ? textDoubt(evidence, field, spans, proposal.label)
        : undefined,
    fault,
    isBesideInk: !first && label && hasInkAfter(pageOf(label), label),
    ...readPlace(evidence, field, spans, { ...evidence.context, unit }),
  };
}

export function embeddedClaim(evidence: Evidence, field: Field, proposal: EmbeddedProposal): Claim {
  const { origin, page, value, currency } = proposal;
  const layout = page === null ? undefined : evidence.pages.get(page)?.layout;
  const code = layout?.codes.length === 1 && /\bQR\b/.test(origin) ? layout.codes[0] : undefined;
  const isForeign = field.currency && currency && currency !== field.currency;
  const fault: Flaw = {
    reason: "check_failed",
    detail: `The file's data is in a currency other than ${field.currency}.`,
  };
  return {
    extractor: "embedded",
    rank: 0,
    readings: [deriveValue(field, value, { decimalMark: "." })],
    spans: [],
    source: { snippet: `${origin}: ${value}`, page, boxes: layout && code ? [asFractions(code.box, layout)] : [] },
    fault: isForeign ? fault : undefined,
  };
}
