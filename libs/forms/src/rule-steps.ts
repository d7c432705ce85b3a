// Where a rule applies in one record: the values that each application takes, and with which signs.
import type { Value, Values } from "@formwright/contracts/draft";
import type { BalanceRule, Rule } from "@formwright/contracts/form";
import type { Sign } from "./arithmetic.ts";
import { operandsOf, slotOf } from "./operands.ts";

export interface Step {
  /** With the result last. */
  operands: Value[];
  /** One for each operand before the result. */
  signs: Sign[];
}

/** A place that a rule names. `value` is undefined if the record has nothing there. */
interface Place {
  value: Value | undefined;
  sign: Sign;
  isOptional: boolean;
}

/** A value that is not in the document, such as a model's invention, says nothing against those that are. */
const hasValue = (value: Value | undefined): value is Value =>
  value !== undefined && value.value !== null && value.reason !== "no_evidence";

/** Not merely unknown, as on a page that was not read: the document has none. */
const isAbsent = (value: Value | undefined): boolean =>
  value === undefined || (value.value === null && (value.reason === "not_found" || value.reason === "blank"));

function cellsOf(name: string, { fields, slots }: Values): (Value | undefined)[] {
  const [slot, column] = name.split(".");
  return column === undefined ? [fields[name]] : (slots[slot!] ?? []).map((row) => row[column]);
}

/** None if a value that it needs is unknown, or if only the result is left. */
function stepOf(places: Place[]): Step[] {
  const present = places.filter(({ value, isOptional }) => !(isOptional && isAbsent(value)));
  const operands = present.map(({ value }) => value);
  if (operands.length < 2 || !operands.every(hasValue)) return [];
  return [{ operands, signs: present.slice(0, -1).map(({ sign }) => sign) }];
}

/** A rule on columns applies to each row, except that a sum into a field runs down them. */
export function plainSteps(rule: Exclude<Rule, BalanceRule>, values: Values): Step[] {
  const { minus = [], optional = [] } = "order" in rule ? {} : rule;
  const names = operandsOf(rule);
  const firstSubtracted = names.length - 1 - minus.length;
  const columns = names.map((name, at) => {
    const [sign, isOptional] = [at < firstSubtracted ? "+" : "-", optional.includes(name)] as const;
    return cellsOf(name, values).map((value): Place => ({ value, sign, isOptional }));
  });
  if (columns.some((column, at) => column.length === 0 && !optional.includes(names[at]!))) return [];
  const rows = columns[names.findIndex(slotOf)];
  if (!rows || ("sum" in rule && !slotOf(rule.equals))) return stepOf(columns.flat());
  return rows.flatMap((_place, row) => stepOf(columns.map((column, at) => column[slotOf(names[at]!) ? row : 0]!)));
}

/** One way to read a table of transactions. */
export interface BalanceReading {
  isNewestFirst: boolean;
  /** Whether the amounts show their direction, so that one with no minus is an addition. */
  isSigned: boolean;
}

/** From each known balance to the next: the first, the amounts between them, and the second as the result. */
export function balanceSteps(rule: BalanceRule, values: Values, { isNewestFirst, isSigned }: BalanceReading): Step[] {
  const balances = cellsOf(rule.balance, values);
  if (balances.length === 0) return [];
  const column = (name: string | undefined, signOf: (value: Value | undefined) => Sign): Place[] =>
    (name ? cellsOf(name, values) : []).map((value) => ({ value, sign: signOf(value), isOptional: true }));
  const movements = [
    column(rule.amount, (value) => (isSigned || Number(value?.value) < 0 ? "+" : "±")),
    column(rule.credit, () => "+"),
    column(rule.debit, () => "-"),
  ];
  const rows = balances.map((balance, row) => ({ balance, moves: movements.flatMap((places) => places[row] ?? []) }));
  const [opening, closing] = [rule.opening, rule.closing].map((name) => (name ? values.fields[name] : undefined));
  const held = (value: Value | undefined): Place => ({ value, sign: "+", isOptional: false });

  const steps: Step[] = [];
  let since = [held(opening)];
  for (const { balance, moves } of [...(isNewestFirst ? rows.toReversed() : rows), { balance: closing, moves: [] }]) {
    since.push(...moves);
    if (!hasValue(balance)) continue;
    steps.push(...stepOf([...since, held(balance)]));
    since = [held(balance)];
  }
  return steps;
}

export const negativeAmounts = ({ amount }: BalanceRule, values: Values): number =>
  (amount ? cellsOf(amount, values) : []).filter((value) => Number(value?.value) < 0).length;
