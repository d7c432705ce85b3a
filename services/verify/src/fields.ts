// What is offered for a field: its best option, or why its place gives none.
import { flawOf } from "@formwright/contracts/doubts";
import { deriveValue, findValues, isChoice, isText, NOT_APPLICABLE } from "@formwright/forms/values";
import { asRead, type Spot } from "@formwright/reading/features/spot";
import type { Wanted } from "@formwright/reading/labels/wanted";
import { looksOf } from "@formwright/reading/view/looks";
import {
  COLON,
  hasContent,
  textAfter,
  isEmpty,
  joinedText,
  type Piece,
  pieceOf,
  textOf,
  whole,
} from "@formwright/reading/view/piece";
import { ANY_AMOUNT } from "@formwright/reading/view/record-view";
import { type Evidence, type Finding, isSame, rivalFlaw, settled, sharesPlace } from "./finding.ts";
import { type Option, spotIn } from "./options.ts";
import { hasInkAfter, readPlace } from "./sighting.ts";
import { sourceOf } from "./source.ts";
import { FAINT } from "./thresholds.ts";
import { type Printed, vetoOf } from "./vetoes.ts";

/** A value that is less likely than this would only mislead the person who reviews it. */
const [LEAST_SCORE, LEAST_UNLABELLED] = [0.06, 0.15];
/** A rival in another place that is this likely makes a conflict. */
const CREDIBLE = 0.25;
/** Under this score it is open where a text ends. */
const OPEN = 0.6;
/** A phrase that OCR is this sure of on average can bear out, or contradict, another. */
const CLEAR = 0.97;

export function findingAt(
  evidence: Evidence,
  printed: Printed & Pick<Spot, "context">,
  label: Piece[],
  score: number,
): Finding {
  const { wanted, pieces, context } = printed;
  const read = readPlace(evidence, asRead(wanted), pieces, context);
  const isNone = wanted.sort === "reference" && NOT_APPLICABLE.test(joinedText(pieces));
  const reading = isNone ? { value: null, flaw: flawOf("not_applicable") } : read.readings[0]!;
  const source = sourceOf(evidence.record, label, pieces);
  return {
    field: wanted.field,
    extractor: "rule",
    pieces,
    source,
    ...read,
    reading,
    score,
    veto: vetoOf(evidence.record, printed),
  };
}

export const labelOf = ({ label }: Spot): Piece[] =>
  label && label.strength > 0.2 && label.side !== "below" && label.side !== "trail" ? label.pieces : [];

/** Another printing bears out a reading, and chooses between two if it backs one of them alone. */
export function hearPrintings({ record }: Evidence, finding: Finding, others: Spot[]): void {
  const { field, pieces, readings, sighting } = finding;
  if (!sighting && readings.length === 1) return;
  const amounts =
    field.type === "money" && sighting
      ? record.views
          .filter(({ page }) => Math.abs(page - pieces[0]!.phrase.page) <= 1)
          .flatMap(({ phrases }) => phrases.flatMap((phrase) => record.valuesIn(phrase, ANY_AMOUNT)))
      : [];
  const printings = [
    ...others
      .filter(({ derived }) => derived.alternative === undefined)
      .map((spot) => ({ pieces: spot.pieces, value: spot.derived.value })),
    ...amounts
      .filter((amount) => /[.,]\d\d|\p{Script=Han}/u.test(textOf(amount)))
      .map((amount) => ({ pieces: [amount], value: record.sizeOf(amount) / 100 })),
  ].filter((other) => !sharesPlace(other.pieces, pieces));
  const backers = readings.map((reading) => printings.filter(({ value }) => isSame(field, value, reading.value)));
  const backed = readings.filter((_, at) => backers[at]!.length > 0);
  const isClear =
    (sighting?.confidence ?? 1) >= FAINT ||
    backers.flat().some((other) => other.pieces.every(({ phrase }) => phrase.confidence > CLEAR));
  if (backed.length !== 1 || !isClear || finding.reading.value === null) return;
  finding.reading = settled(finding, backed[0]!);
  finding.witness = "printing";
}

/** An amount in words and one in figures under the same label check each other. */
function hearTwin(finding: Finding, own: Spot, all: Spot[]): void {
  const isInWords = ({ text }: Spot): boolean => !/\d/.test(text);
  const isTwin = (other: Spot): boolean =>
    isInWords(other) !== isInWords(own) &&
    !other.derived.flaw &&
    other.text.length > 2 &&
    Math.abs(other.pieces[0]!.phrase.line.index - own.pieces[0]!.phrase.line.index) <= 1 &&
    other.pieces[0]!.phrase.page === own.pieces[0]!.phrase.page;
  const isUnclaimed = (other: Spot): boolean =>
    (other.label?.strength ?? 0) > 0.6 ||
    (other.pieces[0]!.phrase === own.pieces[0]!.phrase &&
      !/[:：]/.test(
        other.pieces[0]!.phrase.text.slice(
          Math.min(own.pieces[0]!.end, other.pieces[0]!.end),
          Math.max(own.pieces[0]!.start, other.pieces[0]!.start),
        ),
      ));
  const twin = finding.field.type === "money" && all.find((other) => isTwin(other) && isUnclaimed(other));
  if (!twin) return;
  const same = finding.readings.find(({ value }) => isSame(finding.field, value, twin.derived.value));
  if (same) Object.assign(finding, { reading: settled(finding, same), witness: "proof" });
  else if (twin.pieces[0]!.phrase.confidence > CLEAR) finding.veto ??= flawOf("words_differ");
}

/** For a field with no likely value: what stands after its label, if that is printed as a label. */
function atLabel(evidence: Evidence, wanted: Wanted): Finding | undefined {
  const { record } = evidence;
  const { field, wording } = wanted;
  for (const phrase of record.phrases) {
    const colon = phrase.text.search(COLON);
    const label = pieceOf(phrase, 0, colon < 0 ? undefined : colon + 1);
    const fit = (colon >= 0 || phrase.cell) && wording.fit(textOf(label));
    if (!fit || !fit.isExact || fit.name?.standing !== 1) continue;
    const view = record.viewOf(phrase);
    const [right] = view.beside(phrase, 1);
    const rest = pieceOf(phrase, label.end);
    const isEntry =
      right &&
      looksOf(right.text).label < 0.5 &&
      !COLON.test(right.text) &&
      (colon >= 0
        ? right.box[0] - phrase.box[2] < 8 * right.size
        : view.cellsAt(phrase.cell!, 2).includes(right.cell!));
    const entry = !isEmpty(rest) ? [rest] : isEntry ? [whole(right)] : [];
    if (isChoice(field) && isEntry)
      entry.push(
        ...view
          .beside(right, 1)
          .filter((next) => findValues(field, next.text).length > 0)
          .map(whole),
      );
    const reading = deriveValue(asRead(wanted), joinedText(entry), record.context);
    if (
      reading.value !== null ||
      (entry[0] &&
        !isChoice(field) &&
        reading.flaw?.reason === "no_evidence" &&
        (isText(field) || looksOf(joinedText(entry)).label >= 0.5))
    )
      continue;
    const isInked = entry.length === 0 && hasInkAfter(view.layout, label);
    const found = isInked ? { value: null, flaw: flawOf("place_unread") } : reading;
    return {
      field,
      extractor: "rule",
      pieces: entry,
      source: sourceOf(record, [label], entry),
      readings: [found],
      reading: found,
      score: 0,
    };
  }
  return undefined;
}

/** `hint: keywords`: the option whose aliases the document prints most often. Its own name, such as "Other", is too common a word. */
function byKeywords({ record }: Evidence, { field }: Wanted): Finding | undefined {
  const options = (field.options ?? []).flatMap(({ aliases = [] }) =>
    aliases[0] ? { value: aliases[0], aliases } : [],
  );
  const printings =
    options.length > 0 ? record.phrases.flatMap((phrase) => record.valuesIn(phrase, { ...field, options })) : [];
  const byOption = Map.groupBy(printings, (piece) => deriveValue(field, textOf(piece)).value);
  byOption.delete(null);
  const [most, next] = [...byOption].sort((a, b) => b[1].length - a[1].length);
  if (!most || most[1].length === next?.[1].length) return undefined;
  const [reading, pieces] = [{ value: most[0] }, most[1].slice(0, 1)];
  const score = most[1].length / (printings.length + 1);
  return {
    field,
    extractor: "rule",
    pieces,
    source: sourceOf(record, [], pieces),
    readings: [reading],
    reading,
    score,
    veto: flawOf("by_keywords"),
  };
}

/** Where it is unclear how much of a labelled entry is the value, the person who reviews it gets all of it. */
function wholeEntryOf({ wanted, label, pieces: [first, second] }: Spot, all: Spot[]): Spot | undefined {
  if (
    !isText(wanted.field) ||
    second ||
    !label?.fit.isExact ||
    label.side !== "lead" ||
    /：|: /.test(textAfter(first!))
  )
    return undefined;
  return all.find(
    ({ pieces: [one, more] }) =>
      !more &&
      one!.phrase === first!.phrase &&
      one!.start === first!.start &&
      one!.end > first!.end &&
      !hasContent(textAfter(one!)),
  );
}

export function findField(evidence: Evidence, wanted: Wanted, options: Option[], all: Spot[]): Finding | undefined {
  // A value that an instruction in the document plants is no rival to one that the document states.
  const stated = options.filter((option) => vetoOf(evidence.record, spotIn(option))?.reason !== "no_evidence");
  const [best, ...others] = stated.length > 0 ? stated : options;
  if (wanted.field.hint === "keywords" && !(best && (spotIn(best).label?.strength ?? 0) > 0.7))
    return byKeywords(evidence, wanted);
  // An unlikely value with no label is only noise, the more so in a document that shows nothing else of the form.
  const isStray =
    best &&
    labelOf(spotIn(best)).length === 0 &&
    best.score < (best.features.fieldsFound === 0 ? 0.5 : LEAST_UNLABELLED);
  if (!best || best.score < LEAST_SCORE || isStray) return atLabel(evidence, wanted);
  const clean = best.places.find(
    ({ spot }) => !spot.derived.flaw && spot.label && spot.label.strength >= (spotIn(best).label?.strength ?? 0),
  );
  const chosen = (clean ?? best.places[0]!).spot;
  const isInDoubt = best.score < OPEN || vetoOf(evidence.record, chosen)?.doubt.code === "part_of_word";
  const spot = (isInDoubt && wholeEntryOf(chosen, all)) || chosen;
  const finding = findingAt(
    evidence,
    spot,
    labelOf(spot),
    spot === chosen ? best.score : Math.min(best.score, 1 - best.score),
  );
  hearPrintings(evidence, finding, all);
  hearTwin(finding, spot, all);
  const isApart = (other: Option): boolean => !sharesPlace(spotIn(other).pieces, spot.pieces);
  const isEqual = ({ label }: Spot): boolean =>
    label?.fit.isExact === true &&
    label.between === 0 &&
    label.side === spot.label?.side &&
    label.text === spot.label.text;
  // One label with two values is a contradiction at any threshold, unless a sum has chosen between them.
  const twin = others.find(
    (other) => isApart(other) && other.score >= LEAST_SCORE && best.support <= 0 && isEqual(spotIn(other)),
  );
  const rival = twin ?? others.find((other) => other.score >= CREDIBLE && isApart(other));
  if (!rival) return finding;
  const { pieces, derived } = spotIn(rival);
  const doubt = rivalFlaw(pieces[0]!.phrase.page, derived.value);
  return { ...finding, doubt, veto: finding.veto ?? (twin && doubt) };
}
