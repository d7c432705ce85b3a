// From an examined record to a finding for each field and cell.
import type { Row, Value, Values } from "@formwright/contracts/draft";
import type { Field, Form } from "@formwright/contracts/form";
import { emptyValue } from "@formwright/forms/result-values";
import type { Answers } from "@formwright/page/answers";
import type { TableEnd } from "@formwright/page/proposal";
import type { Judge } from "@formwright/reading/judge/judge";
import type { Wanted } from "@formwright/reading/labels/wanted";
import { amendmentOf } from "./amendments.ts";
import { applyArithmetic } from "./arithmetic.ts";
import { embeddedRows, withData } from "./embedded.ts";
import type { Examined } from "./examine.ts";
import { findField, findingAt, labelOf } from "./fields.ts";
import type { Evidence, Finding, FindingRow } from "./finding.ts";
import { valueOf } from "./grade.ts";
import { isTotal, kindOf } from "./kind.ts";
import { hearModel } from "./model/answers.ts";
import { rowsByModel } from "./model/rows.ts";
import { type Option, optionsOf, spotIn } from "./options.ts";
import { findRows } from "./rows.ts";

export interface Findings {
  fields: FindingRow;
  slots: Map<string, FindingRow[]>;
}

export interface Weighed {
  findings: Findings;
  tables: Record<string, TableEnd>;
  options: Map<Wanted, Option[]>;
  all: Finding[];
  /** Operands of failed rules that nothing else bears out: one of them may be misread. */
  suspects: Set<Finding>;
}

export function valuesOf(form: Form, findings: Findings, grade: (finding: Finding) => Value): Values {
  const rowOf = (fields: Field[], row: FindingRow): Row =>
    Object.fromEntries(
      fields.map((field) => {
        const finding = row.get(field.key);
        return [field.key, finding ? grade(finding) : emptyValue(field, field.fill ?? "not_found")];
      }),
    );
  const slots = form.slots.map(({ key, columns }): [string, Row[]] => [
    key,
    (findings.slots.get(key) ?? []).map((row) => rowOf(columns, row)),
  ]);
  return { fields: rowOf(form.fields, findings.fields), slots: Object.fromEntries(slots) };
}

function weighTables(
  evidence: Evidence,
  examined: Examined,
  judge: Judge,
  answers?: Answers,
): Pick<Findings, "slots"> & Pick<Weighed, "tables"> {
  const [slots, tables]: [Findings["slots"], Weighed["tables"]] = [new Map(), {}];
  for (const { slot } of examined.plan.tables) {
    const { rows, end } = findRows(evidence, slot, examined.tables, judge);
    const given = embeddedRows(examined.record, slot, rows, examined.proposed.embedded);
    slots.set(slot.key, given ?? (end || !answers ? rows : rowsByModel(evidence, slot, answers.proposals)));
    if (given || end) tables[slot.key] = given ? { state: "ended" } : end!;
    else if (answers?.runningOn.includes(slot.key))
      tables[slot.key] = { state: "at_foot", page: answers.pages.at(-1)!, ruled: false };
  }
  return { slots, tables };
}

export function weigh(evidence: Evidence, examined: Examined, judge: Judge, answers?: Answers): Weighed {
  const { plan, record, proposed, places } = examined;
  const { form } = plan;
  const grade = (finding: Finding): Value => valueOf(form, finding);
  const { slots, tables } = weighTables(evidence, examined, judge, answers);
  const options = optionsOf(examined, valuesOf(form, { fields: new Map(), slots }, grade).slots, judge);
  const found = new Map<Wanted, Finding>();
  for (const [wanted, own] of options) {
    const finding = findField(
      evidence,
      wanted,
      own,
      places.get(wanted)!.map(({ spot }) => spot),
    );
    const printed = (): Finding[] => [
      ...(finding ? [finding] : []),
      ...own.slice(1).map((option) => findingAt(evidence, spotIn(option), labelOf(spotIn(option)), option.score)),
    ];
    const taken = withData(record, wanted.field, printed, proposed.embedded) ?? finding;
    if (taken) found.set(wanted, taken);
  }
  if (answers) hearModel(evidence, found, options, answers.proposals);

  const kind = plan.fields.some(isTotal) ? kindOf(record, proposed.embedded) : undefined;
  const findings: Findings = { fields: new Map(), slots };
  for (const [wanted, finding] of found) {
    const stated = (options.get(wanted) ?? [])
      .map(spotIn)
      .filter(({ label }) => label?.fit.isExact && label.between === 0)
      .map(({ derived }) => derived.value);
    if (finding.reading.value !== null)
      finding.veto =
        (isTotal(wanted) ? kind : undefined) ?? amendmentOf(record, wanted, finding, stated) ?? finding.veto;
    if (!wanted.slot) findings.fields.set(wanted.field.key, finding);
    else if (finding.reading.flaw?.reason !== "blank")
      slots.set(wanted.slot.key, [(slots.get(wanted.slot.key)?.[0] ?? new Map()).set(wanted.field.key, finding)]);
  }

  const behind = new Map<Value, Finding>();
  const provisional = valuesOf(form, findings, (finding) => {
    const value = grade(finding);
    behind.set(value, finding);
    return value;
  });
  const suspects = applyArithmetic(form, provisional, (value) => behind.get(value)!);
  return { findings, tables, options, all: [...behind.values()], suspects };
}
