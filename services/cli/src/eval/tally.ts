// The counts behind right, auto and silent.
import type { Judgement } from "./judge.ts";

export interface Tally {
  values: number;
  right: number;
  auto: number;
  filled: number;
  silent: number;
}

const THRESHOLDS = [0.5, 0.7, 0.8, 0.9, 0.95, 0.98, 0.99, 0.995];

export const isMiss = ({ silent, counted, right, filled }: Judgement): boolean =>
  silent || (counted && !(right && filled));

export function tally(judgements: Judgement[]): Tally {
  const count = (test: (judgement: Judgement) => boolean): number => judgements.filter(test).length;
  return {
    values: count(({ counted }) => counted),
    right: count(({ counted, right }) => counted && right),
    auto: count(({ counted, right, filled }) => counted && right && filled),
    filled: count(({ filled }) => filled),
    silent: count(({ silent }) => silent),
  };
}

/** A value that something other than its score holds back stays held, whatever the threshold. */
function underThreshold(judgement: Judgement, minScore: number): Judgement {
  const { score, wantsScore, flagged, right } = judgement;
  if (score === null) return judgement;
  const filled = (judgement.filled || wantsScore) && score >= minScore;
  return { ...judgement, filled, silent: filled && (flagged || !right) };
}

/** What the same readings would give with each `min_score`. */
export const tallyByThreshold = (judgements: Judgement[], thresholds = THRESHOLDS): (Tally & { min_score: number })[] =>
  thresholds.map((min_score) => ({ min_score, ...tally(judgements.map((each) => underThreshold(each, min_score))) }));
