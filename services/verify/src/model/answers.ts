// A model's answer multiplies the odds that the page itself gives the place it points at.
import { flawOf } from "@formwright/contracts/doubts";
import type { Value } from "@formwright/contracts/draft";
import { emptyValue } from "@formwright/forms/result-values";
import { checkRules } from "@formwright/forms/rule-checks";
import type { ModelProposal } from "@formwright/page/proposal";
import { BACKING, backingOf } from "@formwright/reading/features/backing";
import { DEFAULT_MIN_SCORE } from "@formwright/reading/judge/judge";
import { logOddsOf, probabilityOf } from "@formwright/reading/judge/trees";
import type { Wanted } from "@formwright/reading/labels/wanted";
import { type Evidence, type Finding, isSame, rivalFlaw, sharesPlace } from "../finding.ts";
import { type Option, spotIn } from "../options.ts";
import { pointedBy, summaryOf } from "./pointed.ts";

/** By how much a model's word multiplies the odds. */
export const TRUST = 45;
/** A rival that is no likelier than this takes nothing from the model's answer. */
const NEGLIGIBLE = 0.2;
const MOST_PLACES = 40;
const [SURE, CREDIBLE] = [0.9, 0.5];

export const trusted = (prior: number): number => probabilityOf(logOddsOf(prior) + Math.log(TRUST));

interface Heard {
  finding: Finding;
  /** The probability before the model's word. */
  prior: number;
}

function heardOf(evidence: Evidence, wanted: Wanted, options: Option[], answer: ModelProposal): Heard {
  const pointed =
    wanted.field.type === "summary"
      ? summaryOf(evidence, wanted, answer)
      : pointedBy(evidence, wanted, answer, MOST_PLACES);
  if (!Array.isArray(pointed)) return { finding: pointed, prior: 0 };
  const heard = pointed.map(({ spot, finding }): Heard => {
    const { same = [], rivals = [] } = Object.groupBy(options, (option) =>
      isSame(wanted.field, spotIn(option).derived.value, spot.derived.value) ? "same" : "rivals",
    );
    const backing = backingOf(evidence.record, evidence.plan, spot);
    const own = backing === BACKING.contradicted ? 0 : (same[0]?.score ?? 0);
    const rival = rivals.find((other) => !sharesPlace(spotIn(other).pieces, spot.pieces))?.score ?? 0;
    const prior = Math.max(own > CREDIBLE ? own : 0, backing * (1 - Math.max(rival - NEGLIGIBLE, 0)));
    return {
      finding: { ...finding, doubt: flawOf(backing < BACKING.bare ? "model_misplaced" : "model_unlabelled") },
      prior,
    };
  });
  return heard.reduce((a, b) => (Number(!b.finding.veto) + b.prior > Number(!a.finding.veto) + a.prior ? b : a));
}

/** A sum that holds vouches for the place of its result, and of one term at most: two could change places unnoticed. */
function backBySums({ plan }: Evidence, found: Map<Wanted, Finding>, heard: Map<Wanted, Heard>): void {
  const behind = new Map<Value, Heard>();
  for (const wanted of plan.fields.filter(({ slot }) => !slot)) {
    const own =
      heard.get(wanted) ??
      (found.has(wanted) ? { finding: found.get(wanted)!, prior: found.get(wanted)!.score } : undefined);
    if (own && !own.finding.veto)
      behind.set({ ...emptyValue(wanted.field, "inferred"), value: own.finding.reading.value }, own);
  }
  const fields = Object.fromEntries([...behind.keys()].map((value) => [value.key, value]));
  for (const { rule, operands, outcome } of checkRules(plan.form, { fields, slots: {} })) {
    const all = operands.map((operand) => behind.get(operand)!);
    const unlabelled = all.slice(0, -1).filter(({ prior }) => prior < BACKING.plausible);
    if (
      "order" in rule ||
      outcome !== "holds" ||
      unlabelled.length > 1 ||
      all.some(({ prior }) => prior < BACKING.bare / 2)
    )
      continue;
    for (const one of all) one.prior = Math.max(one.prior, BACKING.labelled);
  }
}

/** Puts the model's findings among the readers', in place. */
export function hearModel(
  evidence: Evidence,
  found: Map<Wanted, Finding>,
  options: Map<Wanted, Option[]>,
  answers: ModelProposal[],
): void {
  const heard = new Map<Wanted, Heard>();
  for (const [wanted, own] of options) {
    const all = answers
      .filter(({ key, value }) => key === wanted.key && value.trim())
      .map((answer) => heardOf(evidence, wanted, own, answer));
    const [best] = all.sort((a, b) => b.prior - a.prior);
    if (best && found.get(wanted)?.extractor !== "embedded") heard.set(wanted, best);
  }
  backBySums(evidence, found, heard);
  for (const [wanted, { finding, prior }] of heard) {
    const own = found.get(wanted);
    const isTaken = (other: Wanted, { pieces }: Finding, otherPrior: number): boolean =>
      other !== wanted &&
      other.sort !== "prose" &&
      wanted.sort !== "prose" &&
      !(other.end && wanted.end) &&
      otherPrior >= prior &&
      sharesPlace(pieces, finding.pieces);
    const isShared =
      prior < BACKING.labelled &&
      ([...heard].some(([other, one]) => isTaken(other, one.finding, one.prior)) ||
        [...found].some(([other, one]) => isTaken(other, one, one.score)));
    if (prior > 0) finding.score = trusted(isShared ? BACKING.contradicted : prior);
    if (own?.reading.flaw?.reason === "blank" && finding.pieces.length > 0 && prior < BACKING.labelled)
      finding.veto ??= flawOf("own_place_blank");
    if (!own || own.reading.value === null) {
      if (finding.reading.value !== null || !own) found.set(wanted, finding);
    } else if (isSame(wanted.field, own.reading.value, finding.reading.value)) {
      if (own.score < DEFAULT_MIN_SCORE && finding.score > own.score)
        found.set(wanted, { ...finding, veto: finding.veto ?? own.veto });
    } else if (own.score < SURE && prior > 0) {
      const [better, worse] = finding.score > own.score ? [finding, own] : [own, finding];
      const doubt = rivalFlaw(worse.source!.page!, worse.reading.value);
      found.set(wanted, worse.score < CREDIBLE ? better : { ...better, veto: better.veto ?? doubt });
    } else if (own.score < CREDIBLE && finding.veto?.reason === "inferred") found.set(wanted, finding);
  }
}
