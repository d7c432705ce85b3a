import type { Reason, Value } from "@formwright/contracts/draft";
import type { Field } from "@formwright/contracts/form";

export const emptyValue = ({ key, label }: Field, reason: Reason): Value => ({
  key,
  label,
  value: null,
  fill_state: "empty",
  confidence: null,
  score: null,
  extractor: null,
  source: null,
  reason,
});
