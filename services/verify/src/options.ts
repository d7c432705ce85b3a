// The values that a field could have, each with all the places that print it, and the judge's score for each.
import type { Row, Value } from "@formwright/contracts/draft";
import { comparable } from "@formwright/forms/compare";
import { looseText } from "@formwright/forms/fold";
import { emptyValue } from "@formwright/forms/result-values";
import { checkRules, outcomeOf } from "@formwright/forms/rule-checks";
import { isText } from "@formwright/forms/values";
import type { Features } from "@formwright/reading/features/spot";
import { valueFeatures } from "@formwright/reading/features/value";
import type { Judge } from "@formwright/reading/judge/judge";
import { applyForest, logOddsOf, probabilityOf, sharesOf } from "@formwright/reading/judge/trees";
import type { Wanted } from "@formwright/reading/labels/wanted";
import type { Examined, Place } from "./examine.ts";
import { sharesPlace } from "./finding.ts";

export interface Option {
  /** The likeliest first. */
  places: Place[];
  /** The probability that the value stands at one of them, by the places alone. */
  share: number;
  /** How likely the other values are with which a rule holds; negative if it fails with the likeliest and holds with none. */
  support: number;
  features: Features;
  score: number;
}

const MOST_OPTIONS = 3;
const LEAST_SHARE = 0.004;
/** A rule is tried with other values for its operands only if they are this few. */
const MOST_VARIED = 4;

export const spotIn = ({ places }: Option): Place["spot"] => places[0]!.spot;

function optionsAt({ field }: Wanted, places: Place[], judge: Judge): Option[] {
  const shares = sharesOf(places.map(({ features }) => applyForest(judge.place, features)));
  const ranked = places.map((place, at) => ({ place, share: shares[at]! })).sort((a, b) => b.share - a.share);
  const byValue = Map.groupBy(ranked, ({ place: { spot } }) =>
    isText(field) ? looseText(spot.derived.value) : comparable(field, spot.derived.value),
  );
  return [...byValue.values()]
    .map((same): Option => {
      const share = same.reduce((sum, one) => sum + one.share, 0);
      return { places: same.map(({ place }) => place), share, support: 0, features: {}, score: share };
    })
    .filter(({ share }) => share >= LEAST_SHARE)
    .sort((a, b) => b.share - a.share)
    .slice(0, MOST_OPTIONS);
}

const combinations = <T>(lists: T[][]): T[][] =>
  lists.reduce<T[][]>((all, list) => all.flatMap((some) => list.map((one) => [...some, one])), [[]]);

/** Sums and products choose among the options of their fields. `slots` hold the rows, which are already settled. */
function addSupport({ plan }: Examined, options: Map<Wanted, Option[]>, slots: Record<string, Row[]>): void {
  const asValue = (option: Option): Value => ({
    ...emptyValue(spotIn(option).wanted.field, "ambiguous"),
    value: spotIn(option).derived.value,
  });
  const behind = new Map(
    [...options].flatMap(([{ slot }, own]) => (own[0] && !slot ? [[asValue(own[0]), own] as const] : [])),
  );
  const fields = Object.fromEntries([...behind.keys()].map((value) => [value.key, value]));
  for (const { rule, operands, outcome } of checkRules(plan.form, { fields, slots })) {
    const varied = operands.filter((operand) => behind.has(operand));
    if (varied.length === 0 || varied.length > MOST_VARIED) continue;
    const sureOthers = (chosen: Option[], own: Option): number =>
      chosen.reduce((all, other) => all * (other === own ? 1 : other.share), 1);
    const holding = combinations(varied.map((operand) => behind.get(operand)!)).filter((chosen) => {
      const isApart = chosen.every((one, at) =>
        chosen.slice(0, at).every((other) => !sharesPlace(spotIn(one).pieces, spotIn(other).pieces)),
      );
      const tried = operands.map((operand) =>
        behind.has(operand) ? asValue(chosen[varied.indexOf(operand)]!) : operand,
      );
      return isApart && outcomeOf(rule, tried) !== "fails";
    });
    if (!("order" in rule))
      for (const chosen of holding)
        for (const own of chosen) own.support = Math.max(own.support, sureOthers(chosen, own));
    const likeliest = varied.map((operand) => behind.get(operand)![0]!);
    if (outcome === "fails")
      for (const own of likeliest) if (own.support === 0) own.support = -sureOthers(likeliest, own);
  }
}

/** For each field, best first. */
export function optionsOf(examined: Examined, slots: Record<string, Row[]>, judge: Judge): Map<Wanted, Option[]> {
  const options = new Map([...examined.places].map(([wanted, places]) => [wanted, optionsAt(wanted, places, judge)]));
  addSupport(examined, options, slots);
  const all = [...options.values()].flat();
  for (const [wanted, own] of options) {
    for (const option of own) {
      const { pieces, end } = spotIn(option);
      const shareOf = (others: Option[]): number => Math.max(0, ...others.map(({ share }) => share));
      const isAtPlace = (other: Option): boolean => sharesPlace(spotIn(other).pieces, pieces);
      const rivals = own.filter((other) => other !== option);
      option.features = valueFeatures(option.places[0]!.features, option.places.length, {
        share: option.share,
        support: option.support,
        rivalSupport: Math.max(0, ...rivals.map(({ support }) => support)),
        otherExtent: shareOf(rivals.filter(isAtPlace)),
        otherPlace: shareOf(rivals.filter((other) => !isAtPlace(other))),
        otherField:
          end === "both" ? 0 : shareOf(all.filter((other) => spotIn(other).wanted !== wanted && isAtPlace(other))),
        fieldsFound: [...options.values()].filter(([best]) => best && best.share > 0.7).length / options.size,
      });
      option.features.plain &&= option.share > 0.5 && !wanted.slot;
      const asPlain = option.features.plain ? applyForest(judge.plain, option.features) : -Infinity;
      option.score = probabilityOf(
        Math.max(logOddsOf(option.share) + applyForest(judge.value, option.features), asPlain),
      );
    }
    own.sort((a, b) => b.score - a.score);
  }
  return options;
}
