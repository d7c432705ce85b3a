// Sums and products as witnesses: they choose between two readings, and bear out the values that satisfy them.
import type { Value, Values } from "@formwright/contracts/draft";
import type { Form } from "@formwright/contracts/form";
import { checkRules, outcomeOf, type RuleCheck } from "@formwright/forms/rule-checks";
import { type Finding, settled, sharesPlace } from "./finding.ts";

type FindingOf = (value: Value) => Finding;

/** Each try works a whole rule out again, so a long column with many unsure cells is left to a person. */
const MAX_TRIES = 50;

/** Takes another reading of one operand if that, and no other such change, makes a failed rule hold. */
function mend({ rule, operands }: RuleCheck, findingOf: FindingOf): void {
  const tries = operands.flatMap((operand) => {
    const finding = findingOf(operand);
    const others = finding.witness ? [] : finding.readings.filter((each) => each.value !== operand.value);
    return others.filter((reading) => reading.value !== null).map((reading) => ({ operand, finding, reading }));
  });
  if (tries.length > MAX_TRIES) return;
  const [mended, ...more] = tries.filter(({ operand, reading }) => {
    const changed = operands.map((each) => (each === operand ? { ...each, value: reading.value } : each));
    return outcomeOf(rule, changed) === "holds";
  });
  if (!mended || more.length > 0) return;
  mended.finding.reading = mended.reading;
  mended.operand.value = mended.reading.value;
}

function bearWitness({ rule, operands }: RuleCheck, findingOf: FindingOf): void {
  const findings = operands.map(findingOf);
  // One printed number that stands for two operands proves nothing by equalling itself.
  if (findings.slice(0, -1).some(({ pieces }) => sharesPlace(pieces, findings.at(-1)!.pieces))) return;
  // Times nought, any factor gives the same product.
  if ("product" in rule && Number(operands.at(-1)!.value) === 0) return;
  const isScaleOpen = findings.every(({ reading }) => reading.flaw || Number(reading.value) === 0);
  for (const finding of findings) {
    finding.witness = "proof";
    if (!isScaleOpen) finding.reading = settled(finding, finding.reading);
  }
}

/** Updates the findings behind `values`. Returns those that stand in a rule that still fails. */
export function applyArithmetic(form: Form, values: Values, findingOf: FindingOf): Set<Finding> {
  const sumsAndProducts = (): RuleCheck[] => checkRules(form, values).filter(({ rule }) => !("order" in rule));
  const witnessAll = (checks: RuleCheck[]): void => {
    for (const check of checks) if (check.outcome === "holds") bearWitness(check, findingOf);
  };
  const first = sumsAndProducts();
  witnessAll(first);
  const failed = first.filter((check) => check.outcome === "fails");
  if (failed.length > 0) {
    for (const check of failed) if (outcomeOf(check.rule, check.operands) === "fails") mend(check, findingOf);
    witnessAll(sumsAndProducts());
  }
  const failing = checkRules(form, values).filter((check) => check.outcome === "fails");
  return new Set(failing.flatMap((check) => check.operands.map(findingOf)).filter(({ witness }) => !witness));
}
