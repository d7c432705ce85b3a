// The judge: six small forests, fitted by `fit/`, that turn features into probabilities.
import type { Forest } from "./trees.ts";
import weights from "./weights.json" with { type: "json" };

export interface Judge {
  /** Whether a field's value stands at a place, against its rivals and against "nowhere". */
  place: Forest;
  /** Whether a value is right, given all of its places, the rules and the other fields. */
  value: Forest;
  /** The same for a value in the plainest case, of which the layout around it says little. */
  plain: Forest;
  /** Whether some lines are one of a slot's rows. */
  row: Forest;
  /** Whether a cell of a true row is right. */
  cell: Forest;
  /** How far to trust those two, given how the rest of the table fared. */
  table: Forest;
}

export const judge = weights as unknown as Judge;

/** The least score at which a value is filled, unless the form sets another. */
export const DEFAULT_MIN_SCORE = 0.97;
