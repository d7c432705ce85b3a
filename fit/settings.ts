// How each of the judge's forests is fitted. The directions are common sense, which keeps a small fit from learning accidents.
import type { Judge } from "../libs/reading/src/judge/judge.ts";
import type { Settings } from "./boost.ts";

const directions = (more: string, less: string): Settings["directions"] =>
  Object.fromEntries([...more.split(/\s+/).map((name) => [name, 1]), ...less.split(/\s+/).map((name) => [name, -1])]);

export const SETTINGS: Record<keyof Judge, Settings> = {
  place: {
    trees: 420,
    depth: 8,
    rate: 0.13,
    start: -4,
    features: 0.16,
    damping: 10,
    directions: directions(
      `strength fit recall precision exact standing firstName specific labelColon strengthAcross strengthDown crossRecall jointRecall
      rowFit columnFit crossFit within party lead agreeing rightEnd proven isPaid roleAgrees timesPrinted sumOfTerms printings
      inWebAddress knownLanguage headingFit trailDescribed sideOfOthers boxNearer boxCaptionFit afterColon startsAtType endsAtType
      nextLabel afterIsLabel afterIsRole exactStrength exactAndNear startsWell endsWell includesTax beforePayment suitsLabel wholeCell cellAdjacent`,
      `labelContrary labelTail labelOtherField labelOtherMeaning labelOtherEntry labelSentence labelPart between wordsBetween misaligned
      rowContrary rowOtherField columnContrary columnOtherField crossContrary trailContrary headingContrary headingGuides equalsBefore
      equalsAfter roleDiffers laterTotals roundedLater isPercent isLabel isOwnLabel isOtherLabel isTitle isGuidance hasColon
      innerLabel innerContact innerGap innerOffLine innerType typeBreaksInside joinsAcross captionFont inSentence flawed isFollowed wrapsOn afterPreposition failsCheck hasCloseNeighbour nextCompletes previousCompletes lineOfLabels isBalance taxedLater tippedLater isPartOfEarlier`,
    ),
  },
  value: {
    trees: 160,
    depth: 4,
    rate: 0.06,
    start: 0,
    features: 0.6,
    damping: 20,
    directions: directions(
      "plain support fieldsFound strength exact lead confidence knownLanguage exactAndNear cellAdjacent labelColon wholeCell startsWell endsWell isPaid timesPrinted proven",
      "rivalSupport otherField flawed inSentence equalsBefore equalsAfter",
    ),
  },
  plain: {
    trees: 60,
    depth: 2,
    rate: 0.2,
    start: 3,
    features: 0.5,
    damping: 5,
    directions: directions("share support confidence knownLanguage", "otherExtent otherPlace otherField rivalSupport"),
  },
  table: {
    trees: 120,
    depth: 3,
    rate: 0.06,
    start: 0,
    features: 0.5,
    damping: 20,
    directions: directions(
      "meanRow weakestColumn weakestInRow meanOfColumn coverage namedShare leastFit valued product summed fit isSummed leftOutBelow confidence",
      "cuts unknownPassed lines cut cutAmongWords leftOver startsWithFigure",
    ),
  },
  row: {
    trees: 300,
    depth: 6,
    rate: 0.08,
    start: 0,
    features: 0.25,
    damping: 8,
    directions: directions(
      "coverage named namedShare leastFit titleFit titleContinued valued textValued typedValued product balances summed countsOn inGrid endsInTotal fullShare",
      `titleContrary rivalCoverage rivalTitle otherSlot headerColons typedMisfits lacksUsual allZero cuts leftOvers mostOffColumn
      mostOffHeader mostDigitsOff otherFonts gapToUsual leavesGrid linesBefore totalsPassed unknownPassed afterTotal isSum saysSum
      saysPayment label colons contact furniture afterClosed misfits firstLeftOver mostRows`,
    ),
  },
  cell: {
    trees: 300,
    depth: 6,
    rate: 0.08,
    start: 1,
    features: 0.25,
    damping: 8,
    directions: directions(
      "fit exact standing described isSummed product productShare balances balanceShare coverage valued leftOutBelow leftOutAbove suitsLabel precision knownLanguage inCell wrapsRuled",
      `contrary rivalHeader offHeader offColumn otherFont digitsToColumn cut cutAmongWords leftOver flawed isShared gaps wrapRoom wrapOffLine wrapGap
      wrapFont wrapCapital hasColon startsSmall cuts typedMisfits linesBefore linesAfter lacksUsual isOtherType isLabel`,
    ),
  },
};
