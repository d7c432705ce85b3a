// Reads what really stands where a model's snippet is, and compares it with what the model said.
import { type Flaw, flawOf } from "@formwright/contracts/doubts";
import { sameValue } from "@formwright/forms/compare";
import { deriveValue, isChoice, isNumber, isText } from "@formwright/forms/values";
import type { ModelProposal } from "@formwright/page/proposal";
import { asRead, type Spot, spotOf } from "@formwright/reading/features/spot";
import type { Wanted } from "@formwright/reading/labels/wanted";
import { overlaps, type Piece, textAfter, textBefore } from "@formwright/reading/view/piece";
import { boxesOn, optionsIn } from "@formwright/reading/view/ticks";
import { findingAt } from "../fields.ts";
import type { Evidence, Finding } from "../finding.ts";
import { sourceOf } from "../source.ts";
import { findWithin, locate, skeleton } from "./locate.ts";

/** A place that gives what the model said. */
export interface Pointed {
  spot: Spot;
  finding: Finding;
}

/** The model's own word, for a reviewer to see. */
export function hearsay(
  { record }: Evidence,
  { field }: Wanted,
  answer: ModelProposal,
  veto: Flaw,
  quoted: Piece[] = [],
): Finding {
  const reading =
    field.type === "summary" ? { value: answer.value.trim() } : deriveValue(field, answer.value, record.context);
  const score = veto.reason === "inferred" ? 0.5 : 0.01;
  return {
    field,
    extractor: "llm",
    pieces: [],
    source: sourceOf(record, [], quoted),
    readings: [reading],
    reading,
    score,
    veto,
  };
}

/** A summary is the model's own text, so it can only cite its lines. */
export function summaryOf(evidence: Evidence, wanted: Wanted, answer: ModelProposal): Finding {
  const find = (text: string): Piece[] | undefined => locate(evidence.record, answer.pages, text)[0];
  const whole = find(answer.snippet);
  const cited = whole
    ? [whole]
    : answer.snippet
        .split(/\n|…+|\.{3,}/)
        .filter(skeleton)
        .map(find);
  const isCited = cited.length > 0 && cited.every(Boolean);
  return hearsay(
    evidence,
    wanted,
    answer,
    flawOf(isCited ? "model_summary" : "quotation_missing"),
    cited.flatMap((one) => one ?? []),
  );
}

/** The whole values in or around a quotation that the model could mean. */
function placesIn({ record }: Evidence, { field }: Wanted, quoted: Piece[], said: string): Piece[][] {
  const literal = findWithin(record, quoted, said);
  if (isText(field)) {
    return literal.map((pieces) =>
      pieces.map((piece, at) => ({
        ...piece,
        start: piece.start - Number(at === 0 && said.startsWith("#") && textBefore(piece).endsWith("#")),
        end:
          piece.end + Number(at === pieces.length - 1 && field.type === "long_text" && /^[。.]/.test(textAfter(piece))),
      })),
    );
  }
  const touched = quoted.flatMap((piece) =>
    (isChoice(field) ? optionsIn(record, field, piece.phrase) : record.valuesIn(piece.phrase, field)).filter((value) =>
      overlaps(value, piece),
    ),
  );
  if (isChoice(field)) {
    const boxes = boxesOn(record.viewOf(quoted[0]!.phrase));
    const boxed = touched.map((option) => {
      const box =
        boxes.find(({ after }) => after && overlaps(after, option)) ??
        boxes.find(({ before }) => before && overlaps(before, option));
      return box ? [box.mark, option] : [option];
    });
    const asked =
      field.type === "boolean"
        ? boxes.filter(({ mark, after, before }) =>
            quoted.some((piece) => [mark, after ?? before].some((own) => own && overlaps(own, piece))),
          )
        : [];
    return boxed.length > 0 ? boxed : asked.map(({ mark }) => [mark]);
  }
  // An identifier or a date may wrap in the middle; a number is never put together from pieces.
  return [
    ...(isNumber(field) ? [] : literal.filter((pieces) => pieces.length > 1)),
    ...touched.map((value) => [value]),
  ];
}

/** The places of a quotation that give the model's value, or else what a reviewer is shown. */
export function pointedBy(
  evidence: Evidence,
  wanted: Wanted,
  answer: ModelProposal,
  most: number,
): Pointed[] | Finding {
  const { record } = evidence;
  const { field } = wanted;
  const quotations = locate(record, answer.pages, answer.snippet).slice(0, most);
  const all = quotations.flatMap((quoted) =>
    placesIn(evidence, wanted, quoted, answer.value).map((pieces) => {
      const spot = spotOf(record, wanted, pieces);
      const finding: Finding = { ...findingAt(evidence, spot, [], 0), extractor: "llm" };
      const isInside = pieces.every((piece) =>
        quoted.some((one) => one.phrase === piece.phrase && one.start <= piece.start && one.end >= piece.end),
      );
      if (isInside) finding.source = { ...finding.source!, snippet: sourceOf(record, [], quoted)!.snippet };
      return { spot, finding };
    }),
  );
  const agrees = ({ spot, finding }: Pointed): boolean =>
    isText(field) ||
    [spot.context, record.context, { decimalMark: "." } as const]
      .map((context) => deriveValue(asRead(wanted), answer.value, context).value)
      .some((said) => finding.readings.some(({ value }) => value !== null && sameValue(field, said, value)));
  const agreeing = all.filter(agrees);
  if (agreeing.length > 0) return agreeing;
  if (quotations.length === 0) return hearsay(evidence, wanted, answer, flawOf("quotation_missing"));
  // The one value that is printed there helps a reviewer more than the model's word.
  const [only] = all.length === 1 ? all : [];
  if (only && only.finding.reading.value !== null)
    return { ...only.finding, score: 0.01, veto: flawOf("not_in_quotation") };
  const isOption = isChoice(field) && all.length === 0 && deriveValue(field, answer.value).value !== null;
  return hearsay(evidence, wanted, answer, flawOf(isOption ? "model_inferred" : "not_in_quotation"), quotations[0]);
}
