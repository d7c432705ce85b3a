// A form's rule may leave out what an invoice in XML spells out, such as a discount or a price per hundred. Such an
// invoice is checked by its own arithmetic, and its figures are then not held back by the form's.
import type { Row, Value, Values } from "@formwright/contracts/draft";
import type { Field, Form, Rule } from "@formwright/contracts/form";
import type { EmbeddedRecord } from "@formwright/page/source";
import type { Decimal } from "decimal.js";
import { Exact, productOutcome, sumOf } from "./arithmetic.ts";
import { sameValue } from "./compare.ts";
import { operandsOf, slotOf } from "./operands.ts";
import { isNumber } from "./values.ts";

type Data = Record<string, string>;

/** What Peppol allows a line's amount to be off by. */
const LINE_SLACK = 0.02;

const figure = (data: Data, key: string): Decimal => new Exact(data[key] ?? 0);

function isLineConsistent(line: Data): boolean {
  if (!line["line.quantity"] || !line["line.unit_price"]) return true;
  const base = new Exact(line["line.base_quantity"] ?? 1);
  if (base.lte(0)) return false;
  const [units, price] = [figure(line, "line.quantity").div(base), figure(line, "line.unit_price")];
  const gross = figure(line, "line.amount").plus(figure(line, "line.discount")).minus(figure(line, "line.charges"));
  const factors = [units, price].map((number) => ({ sign: "+" as const, number }));
  return units.times(price).minus(gross).abs().lte(LINE_SLACK) || productOutcome(factors, gross) !== "fails";
}

/** Whether EN 16931's own arithmetic holds. Never for a record with too little to check, such as a QR code's. */
export function isConsistent({ values, lines }: EmbeddedRecord): boolean {
  if (!values["invoice.net"] || !values["invoice.total"] || lines.some((line) => !line["line.amount"])) return false;
  const of = (name: string): Decimal => figure(values, `invoice.${name}`);
  const ofLines = sumOf(lines.map((line) => figure(line, "line.amount")));
  return (
    lines.every(isLineConsistent) &&
    (lines.length === 0 || ofLines.minus(of("allowances")).plus(of("charges")).eq(of("net"))) &&
    of("net").plus(of("tax")).eq(of("total")) &&
    (!values["invoice.amount_due"] || of("total").minus(of("prepaid")).plus(of("rounding")).eq(of("amount_due")))
  );
}

/**
 * Verify calls this on a record's values before `applyRules`, with the embedded record that belongs to it; the rows must
 * be that record's lines, in order. If the record is consistent, each number that equals what it gives for the field's
 * `means` gains `attested`, whichever reader found it. Nothing else needs setting: the mark stays with the draft, and
 * lapses by itself while the value or the number of rows is another.
 */
export function attest(form: Form, values: Values, record: EmbeddedRecord): Values {
  if (!isConsistent(record)) return values;
  const marked = (row: Row, fields: Field[], data: Data = {}): Row => {
    const attested = fields.flatMap((field): [string, Value][] => {
      const [held, given] = [row[field.key], field.means && data[field.means]];
      if (!held || !given || !isNumber(field) || !sameValue(field, held.value, given)) return [];
      return [[field.key, { ...held, attested: { value: held.value, lines: record.lines.length } }]];
    });
    return { ...row, ...Object.fromEntries(attested) };
  };
  const slots = { ...values.slots };
  for (const { key, kind, columns } of form.slots) {
    const rows = slots[key];
    if (rows)
      slots[key] = rows.map((row, at) => marked(row, columns, kind === "rows" ? record.lines[at] : record.values));
  }
  return { fields: marked(values.fields, form.fields, record.values), slots };
}

/** Whether the operands of a sum or a product are still just what a consistent record says, with no line gone. */
export function areAttested(rule: Rule, operands: Value[], { slots }: Values): boolean {
  if (!("equals" in rule) || !operands.every(({ value, attested }) => attested?.value === value)) return false;
  if ("product" in rule || slotOf(rule.equals)) return true;
  const summed = operandsOf(rule).flatMap((name) => slotOf(name) ?? []);
  return summed.every((slot) => slots[slot]?.length === operands[0]!.attested!.lines);
}
