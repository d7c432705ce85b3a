// Tries a sample's labels on the sample itself.
import type { Field, FieldType, Form } from "@formwright/contracts/form";
import { placeFeatures } from "@formwright/reading/features/place";
import { type Spot, spotOf } from "@formwright/reading/features/spot";
import { judge } from "@formwright/reading/judge/judge";
import { applyForest, sharesOf } from "@formwright/reading/judge/trees";
import { type Plan, planOf, type Wanted } from "@formwright/reading/labels/wanted";
import type { Caption } from "@formwright/reading/view/captions";
import { COLON, type Phrase } from "@formwright/reading/view/piece";
import type { RecordView } from "@formwright/reading/view/record-view";
import { unitFor } from "@formwright/reading/view/units";
import { candidatesFor } from "../readers/readers.ts";
import { readsAsLabel, type SampleLabel } from "./sample-labels.ts";

export interface Entry {
  text: string;
  /** What its label, column or page says of its unit. */
  unit: string;
}

/** The judge takes a bare amount or date for no text, so a label that gets none is tried for those too. */
const TRIED: FieldType[] = ["text", "money", "date"];
/** Words that only read like a label must have an entry at least this likely. */
const LEAST_SHARE = 0.3;

export const trialPlan = (parts: Partial<Form>): Plan =>
  planOf({ key: "trial", title: "Trial", fields: [], slots: [], rules: [], ...parts });

const isBeside = ({ side }: Caption): boolean => side === "lead" || side === "left";

/** It stands next to the label, holds no other label, and has none of its own before it. */
function isEntryOf({ label, captions, text }: Spot, printed: Phrase): boolean {
  if (!label || label.between > 0 || label.isTaken || !label.pieces.some(({ phrase }) => phrase === printed))
    return false;
  const hasOwnLabel =
    !isBeside(label) && captions.some((one) => isBeside(one) && one.between === 0 && readsAsLabel(one.text));
  return !hasOwnLabel && !COLON.test(text.replace(/\d:\d/g, ""));
}

function entryAt(record: RecordView, plan: Plan, wanted: Wanted, { phrase, isMarked }: SampleLabel): Entry | undefined {
  const spots = candidatesFor(record, plan, wanted)
    .map((pieces) => spotOf(record, wanted, pieces))
    .filter(({ derived }) => derived.value !== null);
  const shares = sharesOf(placeFeatures(record, plan, spots).map((features) => applyForest(judge.place, features)));
  const [best] = spots
    .map((spot, at) => ({ spot, share: shares[at]! }))
    .filter(
      ({ spot, share }) => isEntryOf(spot, phrase) && (share >= LEAST_SHARE || (isMarked && isBeside(spot.label!))),
    )
    .sort((a, b) => b.share - a.share);
  if (!best) return undefined;
  const { text, pieces, captions, label } = best.spot;
  return { text, unit: unitFor(record, pieces[0]!, captions, label).text };
}

/** For each label, what is likeliest to be its entry. */
export function entriesFor(record: RecordView, labels: SampleLabel[]): (Entry | undefined)[] {
  const entries: (Entry | undefined)[] = [];
  for (const type of TRIED) {
    const plan = trialPlan({
      fields: labels.map(({ label, within }, at): Field => ({ key: `t${at}`, label, within, type })),
    });
    labels.forEach((label, at) => (entries[at] ??= entryAt(record, plan, plan.fields[at]!, label)));
  }
  return entries;
}
