// Cuts a page that holds several records, one under another or side by side, into a part for each.
import { bare } from "@formwright/forms/fold";
import { type Box, holdsCentreOf } from "@formwright/page/geometry";
import type { Spot } from "@formwright/reading/features/spot";
import { PageView } from "@formwright/reading/view/page-view";
import { boxOf, spansOf, whole } from "@formwright/reading/view/piece";
import { divide, lanesOf } from "./lanes.ts";
import { coreOf, keysOf, Part, type Signature, spelling } from "./marks.ts";

const EVERYWHERE: Box = [-Infinity, -Infinity, Infinity, Infinity];
/** The share of the expected fields that each part must show, when the parts have numbers of their own. */
const NUMBERED_SHARE = 0.5;
const MAX_SEED_FIELDS = 3;

const placeOf = ({ pieces }: Spot): Box => boxOf(pieces[0]!);

function clipped({ view, plan }: Part, clip: Box): Part {
  const inside = view.phrases.filter(({ box }) => holdsCentreOf(clip, box));
  return new Part(new PageView(view.layout, spansOf(inside.map(whole))), plan);
}

/** Each seed, stretched down to the total under it, so that no cut parts the two. */
function withTotals(page: Part, seeds: Box[]): Box[] {
  if (seeds.length < 2) return seeds;
  const totals = coreOf(page.plan).flatMap((wanted) =>
    wanted.field.type === "money" ? page.plainSpots(wanted).map(placeOf) : [],
  );
  const tops = seeds.map((seed) => seed[1]).sort((a, b) => a - b);
  const isStacked = tops.every((top, at) => at === 0 || top - tops[at - 1]! > 2 * page.view.size);
  if (!isStacked || totals.some((total) => total[3] < tops[0]!)) return seeds;
  return seeds.map((seed) => {
    const next = tops.find((top) => top > seed[1]) ?? Infinity;
    return [
      seed[0],
      seed[1],
      seed[2],
      Math.max(seed[3], ...totals.map((total) => total[3]).filter((bottom) => bottom < next)),
    ];
  });
}

export function cutPage(page: Part): Part[] {
  const core = coreOf(page.plan);
  for (const { seeds, share } of seedings(page)) {
    const clips = divide(page.view, withTotals(page, seeds), EVERYWHERE);
    if (clips.length < 2) continue;
    const parts = clips.map((clip) => clipped(page, clip));
    const signatures = parts.map((part) => part.signature());
    const amounts = core.filter((wanted) => wanted.field.type === "money" && signatures.some((one) => one.has(wanted)));
    const isRecord = (signature: Signature): boolean =>
      signature.size >= 2 &&
      (!amounts.length || amounts.some((wanted) => signature.has(wanted))) &&
      core.filter((wanted) => signature.has(wanted)).length >= share * core.length;
    const differ = new Set(signatures.map((signature) => [...signature.values()].join())).size > 1;
    const mayGoOn = (signature: Signature, at: number): boolean =>
      share < 1 && at === parts.length - 1 && (signature.size >= 2 || page.view.layout.source === "flow");
    if (differ && signatures.every((signature, at) => isRecord(signature) || mayGoOn(signature, at))) return parts;
  }
  return [page];
}

/** Parts the end of an unfinished record from the start of the next, further down the same page. */
export function cutOffEnd(page: Part, unfinished: Signature): Part[] {
  const [key] = keysOf(page.plan).flatMap((wanted) => page.plainSpots(wanted));
  const top = key ? placeOf(key)[1] : -Infinity;
  const ends = coreOf(page.plan)
    .filter((wanted) => !unfinished.has(wanted))
    .flatMap((wanted) => page.plainSpots(wanted).map(placeOf))
    .filter((box) => box[3] < top);
  if (!ends.length) return [page];
  const after = Math.max(...ends.map((box) => box[3]));
  const lanes = lanesOf(
    page.view.phrases.map(({ box }) => box),
    1,
  ).filter(({ from, to }) => from >= after && to <= top);
  const [lane] = lanes.sort((a, b) => b.to - b.from - (a.to - a.from));
  if (!lane) return [page];
  return [
    clipped(page, [-Infinity, -Infinity, Infinity, lane.from]),
    clipped(page, [-Infinity, lane.from, Infinity, Infinity]),
  ];
}

/** Places that occur once in each record. */
function seedings(page: Part): { seeds: Box[]; share: number }[] {
  const key = keysOf(page.plan).find((wanted) => page.plainSpots(wanted).length > 0);
  if (key) {
    const spots = page.plainSpots(key);
    const labelOf = ({ label }: Spot): string => bare(label!.text);
    const byValue = Map.groupBy(
      spots.filter((spot) => labelOf(spot) === labelOf(spots[0]!)),
      spelling,
    );
    return [{ seeds: [...byValue.values()].map(([first]) => placeOf(first!)), share: NUMBERED_SHARE }];
  }
  const core = coreOf(page.plan);
  return core
    .filter(({ field }) => !field.hint)
    .slice(0, MAX_SEED_FIELDS)
    .map((wanted) => {
      const [labelled, unlabelled] = [page.plainSpots(wanted), page.unlabelledSpots(wanted)];
      return {
        seeds: (labelled.length < 2 && unlabelled.length > 0 ? unlabelled : labelled).map(placeOf),
        share: core.length > 4 ? 0.7 : 1,
      };
    });
}
