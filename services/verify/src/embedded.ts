// Data that the file carries for machines fills the fields that `means` ties to it, unless the page says otherwise.
import { flawOf } from "@formwright/contracts/doubts";
import type { Field, Slot } from "@formwright/contracts/form";
import { looseText } from "@formwright/forms/fold";
import { deriveValue, isNumber, isText } from "@formwright/forms/values";
import type { EmbeddedRecord } from "@formwright/page/source";
import type { RecordView } from "@formwright/reading/view/record-view";
import { type Finding, type FindingRow, isSame, settled } from "./finding.ts";
import { asFractions } from "./source.ts";
import { FAINT } from "./thresholds.ts";

const CERTAIN = 0.999;
/** The page contradicts the data only with a value that is this sure. */
const SURE = 0.9;
const MOST_QUOTED = 80;

function fromData(record: RecordView, field: Field, data: EmbeddedRecord, value: string): Finding {
  const { origin, page, currency } = data;
  const layout = record.views.find((view) => view.page === page)?.layout;
  const code = layout?.codes.length === 1 && /\bQR\b/.test(origin) ? layout.codes[0] : undefined;
  const reading = deriveValue(field, value, { decimalMark: "." });
  const isForeign = field.currency && currency && currency !== field.currency;
  return {
    field,
    extractor: "embedded",
    pieces: [],
    source: { snippet: `${origin}: ${value}`, page, boxes: layout && code ? [asFractions(code.box, layout)] : [] },
    readings: [reading],
    reading,
    score: CERTAIN,
    veto: isForeign ? flawOf("other_currency", { currency: field.currency! }) : undefined,
  };
}

/** Pages print a credit note's amounts with no sign, and a name with more or less of what surrounds it. */
function isCompatible({ field, reading }: Finding, printed: Finding, data: EmbeddedRecord): boolean {
  if (isNumber(field)) return data.kind === "credit_note" && Number(reading.value) === -Number(printed.reading.value);
  const [own, other] = [looseText(reading.value), looseText(printed.reading.value)];
  return isText(field) && field.means?.endsWith("name") === true && (own.includes(other) || other.includes(own));
}

/** `printed` are the page's own findings for the field, the likeliest first. */
function against(given: Finding, printed: Finding[], data: EmbeddedRecord): Finding {
  const { field, reading } = given;
  for (const finding of printed) {
    const same = finding.readings.find(({ value }) => isSame(field, value, reading.value));
    if (!same) continue;
    const veto = given.veto ?? (finding.veto?.reason === "ambiguous" ? undefined : finding.veto);
    return { ...finding, reading: settled(finding, same), score: CERTAIN, witness: "proof", doubt: undefined, veto };
  }
  const [rival] = printed;
  const isFaint = rival?.sighting && rival.sighting.second !== "agrees" && rival.sighting.confidence < FAINT;
  if (
    !rival ||
    rival.reading.value === null ||
    rival.score < SURE ||
    rival.veto ||
    isFaint ||
    isCompatible(given, rival, data)
  )
    return given;
  const quoted = (finding: Finding): string => String(finding.reading.value).slice(0, MOST_QUOTED);
  // People go by the page, so its value is offered, unless OCR may have misread it.
  return rival.sighting
    ? {
        ...given,
        score: 0.5,
        sighting: { ...rival.sighting, inkUnread: false },
        veto: flawOf("rival_value", { page: rival.source!.page!, value: quoted(rival) }),
      }
    : { ...rival, score: 0.5, veto: flawOf("data_differs", { value: quoted(given) }) };
}

export function withData(
  record: RecordView,
  field: Field,
  printed: () => Finding[],
  all: EmbeddedRecord[],
): Finding | undefined {
  const given = all.flatMap((data) => {
    const value = field.means && data.values[field.means];
    return value ? { data, finding: fromData(record, field, data, value) } : [];
  });
  const [first] = given;
  if (!first) return undefined;
  const other = given.find(({ finding }) => !isSame(field, finding.reading.value, first.finding.reading.value));
  const finding = against(first.finding, printed(), first.data);
  return other
    ? { ...finding, score: 0.5, veto: flawOf("data_differs", { value: String(other.finding.reading.value) }) }
    : finding;
}

/** Where a file embeds its lines, those are the rows. The page's rows are set against them if they are as many. */
export function embeddedRows(
  record: RecordView,
  { columns }: Slot,
  printed: FindingRow[],
  all: EmbeddedRecord[],
): FindingRow[] | undefined {
  const data = all.find(({ lines }) => lines.some((line) => columns.some(({ means }) => means && line[means])));
  return data?.lines.map((line, at) => {
    const shown = printed.length === data.lines.length ? printed[at] : undefined;
    const cells = columns.flatMap((field): [string, Finding][] => {
      const [value, own] = [field.means && line[field.means], shown?.get(field.key)];
      if (!value) return own && !field.means ? [[field.key, own]] : [];
      const given = fromData(record, field, data, value);
      // A page may show a line's price before its discount, or its name with a code, so only the amount is compared.
      const isCompared =
        own && (field.means === "line.amount" || isSame(field, own.reading.value, given.reading.value));
      return [[field.key, against(given, isCompared ? [own] : [], data)]];
    });
    return new Map(cells);
  });
}
