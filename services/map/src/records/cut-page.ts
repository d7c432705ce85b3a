// Cuts a page that holds several records, one under another or side by side, into a sheet for each.
import { foldLabel } from "@formwright/forms/labels";
import { type Box, centreX, centreY, heightOf, runsOf } from "@formwright/page/geometry";
import type { Finding } from "../fields/finding.ts";
import { type SearchedSheet, searchSheet } from "../fields/match-fields.ts";
import type { Plan } from "../fields/plan.ts";
import { Rank } from "../fields/rank.ts";
import { findUnlabelled, printingsIn } from "../fields/unlabelled.ts";
import { sheetOf } from "../sheet/sheet.ts";
import { coreOf, keysOf, type Signature, signatureOf, spelling, sureFindings } from "./marks.ts";

type Axis = 0 | 1;
const EVERYWHERE: Box = [-Infinity, -Infinity, Infinity, Infinity];
/** The share of the expected fields that each part must show, when the parts have numbers of their own. */
const NUMBERED_SHARE = 0.5;
const MAX_SEED_FIELDS = 3;

export function cutPage(whole: SearchedSheet, plan: Plan): SearchedSheet[] {
  for (const { seeds, share } of seedings(whole, plan)) {
    const clips = divide(whole, seeds, EVERYWHERE);
    if (clips.length < 2) continue;
    const parts = clips.map((clip) => searchSheet(sheetOf(whole.layout, clip), plan));
    const signatures = parts.map((part) => signatureOf(part, plan));
    const core = coreOf(plan);
    const amounts = core.filter((wanted) => wanted.field.type === "money" && signatures.some((one) => one.has(wanted)));
    const isRecord = (signature: Signature): boolean =>
      signature.size >= 2 &&
      (!amounts.length || amounts.some((wanted) => signature.has(wanted))) &&
      core.filter((wanted) => signature.has(wanted)).length >= share * core.length;
    const differ = new Set(signatures.map((signature) => [...signature.values()].join())).size > 1;
    // The last record may go on overleaf.
    if (
      differ &&
      signatures.every(
        (signature, at) => isRecord(signature) || (share < 1 && at === parts.length - 1 && signature.size >= 2),
      )
    )
      return parts;
  }
  return [whole];
}

/** Parts the end of an unfinished record from the start of the next, further down the same page. */
export function cutOffEnd(whole: SearchedSheet, plan: Plan, unfinished: Signature): SearchedSheet[] {
  const [key] = keysOf(plan).flatMap((wanted) => sureFindings(whole, wanted));
  const top = key?.value[0]!.box[1] ?? -Infinity;
  const ends = coreOf(plan)
    .filter((wanted) => !unfinished.has(wanted))
    .flatMap((wanted) =>
      whole.findings.get(wanted)!.filter(({ rank, value }) => rank < Rank.sentence && value[0]!.box[3] < top),
    );
  if (!ends.length) return [whole];
  const after = Math.max(...ends.map(({ value }) => value[0]!.box[3]));
  const lanes = lanesOf(
    whole.segments.map(({ box }) => box),
    1,
  ).filter(({ from, to }) => from >= after && to <= top);
  const [lane] = lanes.sort((a, b) => b.to - b.from - (a.to - a.from));
  if (!lane) return [whole];
  const clips: Box[] = [
    [-Infinity, -Infinity, Infinity, lane.from],
    [-Infinity, lane.from, Infinity, Infinity],
  ];
  return clips.map((clip) => searchSheet(sheetOf(whole.layout, clip), plan));
}

/** Places that occur once in each record. */
function seedings(sheet: SearchedSheet, plan: Plan): { seeds: Box[]; share: number }[] {
  const key = keysOf(plan).find((wanted) => sureFindings(sheet, wanted).length);
  if (key) {
    const findings = sureFindings(sheet, key);
    const labelOf = ({ label }: Finding): string => foldLabel(label?.text ?? "");
    const byValue = Map.groupBy(
      findings.filter((one) => labelOf(one) === labelOf(findings[0]!)),
      spelling,
    );
    return [{ seeds: [...byValue.values()].map(([first]) => first!.value[0]!.box), share: NUMBERED_SHARE }];
  }
  return coreOf(plan)
    .filter(({ field }) => !field.hint)
    .slice(0, MAX_SEED_FIELDS)
    .map((wanted) => {
      const labelled = sureFindings(sheet, wanted).map((finding) => finding.value[0]!);
      const mayLackLabel = labelled.length < 2 && findUnlabelled([sheet], wanted.field, () => false).length > 0;
      const values = mayLackLabel ? printingsIn([sheet], wanted.field).map(({ value }) => value) : labelled;
      return { seeds: values.map((value) => value.box), share: coreOf(plan).length > 4 ? 0.7 : 1 };
    });
}

/** Divides an area along clear lanes until each part holds one seed. */
function divide(sheet: SearchedSheet, seeds: Box[], area: Box, axes: Axis[] = [1, 0]): Box[] {
  const [axis, ...others] = axes;
  if (seeds.length < 2 || axis === undefined) return [area];
  const boxes = sheet.segments
    .map(({ box }) => box)
    .filter(
      (box) => centreX(box) > area[0] && centreX(box) < area[2] && centreY(box) > area[1] && centreY(box) < area[3],
    );
  const groups = runsOf(
    seeds.toSorted((a, b) => a[axis] - b[axis]),
    (seed, last) => seed[axis] < last[axis + 2]! + (axis ? 0 : heightOf(seed)),
  );
  const lanes = lanesOf(boxes, axis);
  const lead = groups[0]![0]![axis] - Math.min(...boxes.map((box) => box[axis]));
  const cuts = groups
    .slice(1)
    .map((group, at) => bestLane(lanes, groups[at]!.at(-1)![axis + 2]!, group[0]![axis], lead));
  const isColumns = axis === 1 && cuts.length > 0 && isPartedUpright(seeds, boxes);
  if (isColumns)
    return divide(sheet, seeds, area, [0]).flatMap((column) =>
      divide(
        sheet,
        seeds.filter((seed) => centreX(seed) > column[0] && centreX(seed) < column[2]),
        column,
        [1],
      ),
    );
  const edges = [area[axis], ...cuts.filter((cut) => cut !== undefined), area[axis + 2]!];
  return edges.slice(1).flatMap((to, at) => {
    const from = edges[at]!;
    const part: Box = axis ? [area[0], from, area[2], to] : [from, area[1], to, area[3]];
    return divide(
      sheet,
      seeds.filter((seed) => seed[axis] >= from && seed[axis] < to),
      part,
      others,
    );
  });
}

/** Records of unequal height, laid side by side, have their seeds at different heights. */
function isPartedUpright(seeds: Box[], boxes: Box[]): boolean {
  const sides = (lane: Lane): boolean =>
    seeds.some((seed) => seed[2] <= lane.from) && seeds.some((seed) => seed[0] >= lane.to);
  const isLevel = seeds.some((a) => seeds.some((b) => a !== b && Math.abs(a[1] - b[1]) < 2 * heightOf(a)));
  return !isLevel && lanesOf(boxes, 0).some(sides);
}

interface Lane {
  from: number;
  to: number;
}

function lanesOf(boxes: Box[], axis: Axis): Lane[] {
  const lanes: Lane[] = [];
  let reached = Infinity;
  for (const [at, box] of boxes.toSorted((a, b) => a[axis] - b[axis]).entries()) {
    if (at > 0 && box[axis] > reached) lanes.push({ from: reached, to: box[axis] });
    reached = at ? Math.max(reached, box[axis + 2]!) : box[axis + 2]!;
  }
  return lanes;
}

/** A wide lane between two seeds, about as far before the second as the first record starts before the first. */
function bestLane(lanes: Lane[], after: number, before: number, lead: number): number | undefined {
  const merit = ({ from, to }: Lane): number => to - from - Math.abs(before - lead - to) / 2;
  const [best] = lanes.filter(({ from, to }) => from >= after && to <= before).sort((a, b) => merit(b) - merit(a));
  return best && (best.from + best.to) / 2;
}
