// The plainest case: the form's own label, then all of one entry, with no rival and nothing around that casts doubt.
import type { Features } from "./spot.ts";

/** None of these may hold. */
const DOUBTS =
  `equalsBefore equalsAfter flawed labelContrary labelTaken labelOtherMeaning rowContrary crossContrary trailContrary
  headingContrary headingGuides isPercent laterTotals roundedLater taxedLater tippedLater isBalance isPartOfEarlier figuresAfter
  hasColon isGuidance hasCloseNeighbour wrapsOn nextCompletes joinsAcross endsOpen hasRole typeBreaksInside wantsChoice`.split(
    /\s+/,
  );

export function isPlain(parts: Features[]): boolean {
  const of = (name: string): number => Number(parts.find((part) => name in part)?.[name] ?? 0);
  const isNext = of("labelColon")
    ? of("inLead") || (of("onLeft") && of("gapAcross") < 12)
    : of("onLeft") && of("cellAdjacent");
  if (!isNext || !of("exactAndNear") || of("standing") < 1 || DOUBTS.some((name) => of(name) > 0)) return false;
  if (of("party") < 0 || (of("hasWithin") && of("within") <= 0) || of("isPaid") < 0 || of("rightEnd") < 0) return false;
  if (!of("wantsText")) return of("wordsAfter") === 0 || of("trailIsLabel") > 0;
  const startsEntry = of("inLead") ? of("afterColon") : of("wordsBefore") === 0;
  const endsEntry = of("endsLine")
    ? of("wholeCell") || (of("restOfCell") <= 0 && (of("nextGap") > 1.5 || of("nextLabel") >= 0.9))
    : of("trailIsLabel");
  return (
    Boolean(startsEntry && endsEntry && (of("lines") === 1 || of("wholeCell"))) &&
    of("isOtherLabel") < 0.6 &&
    of("isOwnLabel") < 0.6 &&
    of("suitsLabel") >= 0
  );
}
