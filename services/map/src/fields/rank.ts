/** Lower is better. The first group says how a value was found; the second is added to it. */
export const Rank = {
  labelled: 0,
  synonym: 4,
  sentence: 6,
  unlabelled: 12,
  blank: 30,
  witness: 40,

  general: 1,
  loose: 2,
  doubted: 6,
} as const;
