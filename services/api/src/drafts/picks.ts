// A number or a date that a person picked is read as the reader would read it there, not as if it were typed.
import type { Scalar, Source } from "@formwright/contracts/draft";
import { CodedError } from "@formwright/contracts/failure";
import type { Field, Form } from "@formwright/contracts/form";
import type { DraftChanges, ValueChange } from "@formwright/drafts/changes";
import { squeeze } from "@formwright/forms/fold";
import { InvalidValue } from "@formwright/forms/typed";
import { deriveValue, isNumber } from "@formwright/forms/values";
import { overlapX } from "@formwright/page/geometry";
import { asRead, spotOf } from "@formwright/reading/features/spot";
import { planOf } from "@formwright/reading/labels/wanted";
import { looksOf } from "@formwright/reading/view/looks";
import { type Phrase, type Piece, whole } from "@formwright/reading/view/piece";
import type { RecordView } from "@formwright/reading/view/record-view";
import { placesOf } from "./chosen-words.ts";
import type { DraftPages } from "./pages.ts";

/** A JSON number holds this many digits exactly. */
const EXACT_DIGITS = 15;

/** The first figure of a place's column, which has the header over it, though that be pages back. */
function topOfColumn(record: RecordView, place: Piece): Piece {
  const { box, page, line } = place.phrase;
  const isOver = (other: Phrase): boolean =>
    (other.page < page || (other.page === page && other.line.index < line.index)) &&
    overlapX(other.box, box) > 0 &&
    !record.isFurniture(other);
  const over = record.phrases.filter(isOver);
  const top = over[over.findLastIndex(({ text }) => looksOf(text).isWordy) + 1];
  return top ? whole(top) : place;
}

function readPick(record: RecordView, form: Form, field: Field, source: Source, isCell: boolean): Scalar | undefined {
  const view = record.views.find(({ page }) => page === source.page);
  const alone = { ...field, fill: undefined, derive: undefined };
  const wanted = planOf({ ...form, fields: [alone], slots: [], rules: [] }).fields[0]!;
  const readings = (view ? placesOf(view, source) : []).map((place) => {
    const own = spotOf(record, wanted, [place]);
    const { context, label } = isCell && !own.unit.text ? spotOf(record, wanted, [topOfColumn(record, place)]) : own;
    return { strength: label?.strength ?? 0, ...deriveValue(asRead(wanted), source.snippet, context) };
  });
  const [best, ...others] = readings.sort((a, b) => b.strength - a.strength);
  if (!best) return undefined;
  if (best.flaw) throw new InvalidValue(field, best.flaw);
  if (others.some(({ strength, value }) => strength === best.strength && value !== best.value))
    throw new CodedError("invalid_value", `${field.key}: The page prints this in several units, so it must be typed.`);
  // Unlike a text, a number is the same in every locale.
  return isNumber(field) && String(best.value).length <= EXACT_DIGITS ? Number(best.value) : best.value;
}

/** A value is a pick if it is the very words of its source. Unknown keys and sources are left for the edit to refuse. */
export async function withPicksRead(form: Form, pages: DraftPages, changes: DraftChanges): Promise<DraftChanges> {
  async function read(field: Field | undefined, change: ValueChange, isCell: boolean): Promise<ValueChange> {
    if (!field || !(isNumber(field) || field.type === "date")) return change;
    if (change === null || typeof change !== "object" || !("value" in change)) return change;
    const { value, source } = change;
    if (!source || typeof value !== "string" || squeeze(value) !== squeeze(source.snippet)) return change;
    return { ...change, value: readPick(await pages.recordAround(source.page), form, field, source, isCell) ?? value };
  }
  async function readAll(
    fields: Field[],
    given: DraftChanges["fields"],
    isCell: boolean,
  ): Promise<DraftChanges["fields"]> {
    const entries: [string, ValueChange][] = [];
    for (const [key, change] of Object.entries(given ?? {}))
      entries.push([
        key,
        await read(
          fields.find((field) => field.key === key),
          change,
          isCell,
        ),
      ]);
    return Object.fromEntries(entries);
  }
  const rows = [];
  for (const row of changes.rows ?? []) {
    const slot = form.slots.find(({ key }) => key === row.slot);
    rows.push({ ...row, cells: await readAll(slot?.columns ?? [], row.cells, slot?.kind === "rows") });
  }
  return { ...changes, fields: await readAll(form.fields, changes.fields, false), rows };
}
