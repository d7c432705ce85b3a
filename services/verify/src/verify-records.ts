import type { Row, Value, Values } from "@formwright/contracts/draft";
import type { Field, Form } from "@formwright/contracts/form";
import { fieldsByName } from "@formwright/forms/operands";
import { emptyValue } from "@formwright/forms/result-values";
import { applyRules } from "@formwright/forms/rules";
import { conventionsOf } from "@formwright/forms/values";
import type { Layout } from "@formwright/page/layout";
import type { ProposedRecord } from "@formwright/page/proposal";
import type { Rereading } from "@formwright/page/source";
import type { Crop, Verdict } from "@formwright/page/verdict";
import { applyArithmetic } from "./arithmetic.ts";
import type { Evidence } from "./claim.ts";
import type { Finding } from "./finding.ts";
import { cropsFor, valueOf } from "./grade.ts";
import { type Directory, namesIn, valueWithDirectory } from "./organisations.ts";
import { Page } from "./page.ts";
import { type FindingRow, findingsOf, type RecordFindings } from "./record-findings.ts";

interface VerifyInput {
  forms: Form[];
  layouts: Layout[];
  records: ProposedRecord[];
  rereadings: Rereading[];
  /** The date, YYYY-MM-DD, as of which derived fields are worked out. */
  asOf: string;
  /** Takes and answers by `directoryKey`. Null if the tenant has no directory. */
  findOrganisations: ((names: string[]) => Promise<Directory>) | null;
}

interface Weighed {
  form: Form;
  findings: RecordFindings;
  all: Finding[];
  /** Operands of failed rules that nothing else bears out: one of them may be misread. */
  suspects: Set<Finding>;
}

const keyOf = ({ page, box }: Crop): string => `${page}:${box.map(Math.round).join()}`;

function evidenceOf(form: Form, record: ProposedRecord, file: Pick<Evidence, "pages" | "rereadingOf">): Evidence {
  const extent = record.pages.flatMap((page) => {
    const length = file.pages.get(page)?.layout.text.length;
    const parts = record.extent.filter((span) => span.page === page);
    return length === undefined ? [] : parts.length > 0 ? parts : [{ page, start: 0, end: length }];
  });
  const text = extent.map((span) => file.pages.get(span.page)!.slice(span)).join("\n");
  return {
    ...file,
    form,
    fields: fieldsByName(form),
    extent,
    context: { locale: form.locale, ...conventionsOf(text) },
  };
}

function valuesOf({ form, findings }: Pick<Weighed, "form" | "findings">, grade: (finding: Finding) => Value): Values {
  const rowOf = (fields: Field[], row: FindingRow): Row =>
    Object.fromEntries(
      fields.map((field) => {
        const finding = row.get(field.key);
        return [field.key, finding ? grade(finding) : emptyValue(field, field.fill ?? "not_found")];
      }),
    );
  const slots = form.slots.map(({ key, columns }): [string, Row[]] => [
    key,
    findings.slots.get(key)!.map((row) => rowOf(columns, row)),
  ]);
  return { fields: rowOf(form.fields, findings.fields), slots: Object.fromEntries(slots) };
}

function weighRecord(evidence: Evidence, record: ProposedRecord): Weighed {
  const { form } = evidence;
  const findings = findingsOf(evidence, record.proposals);
  const behind = new Map<Value, Finding>();
  const provisional = valuesOf({ form, findings }, (finding) => {
    const value = valueOf(finding);
    behind.set(value, finding);
    return value;
  });
  const suspects = applyArithmetic(form, provisional, (value) => behind.get(value)!);
  return { form, findings, all: [...behind.values()], suspects };
}

const cropsOf = ({ all, suspects }: Weighed): Crop[] =>
  all.flatMap((finding) => (suspects.has(finding) ? (finding.claim.sighting?.crops ?? []) : cropsFor(finding)));

/** Judges every proposal afresh, so it can be called again after each round, second reading and model answer. */
export async function verifyRecords(input: VerifyInput): Promise<Verdict> {
  const pages = new Map(input.layouts.map((layout) => [layout.page, new Page(layout)]));
  const rereadings = new Map(input.rereadings.map((rereading) => [keyOf(rereading), rereading]));
  const file = { pages, rereadingOf: (crop: Crop) => rereadings.get(keyOf(crop)) };
  const weighed = input.records.map((record) => {
    const form = input.forms.find(({ key }) => key === record.form);
    return form && weighRecord(evidenceOf(form, record, file), record);
  });

  const names = [...new Set(weighed.flatMap((each) => each?.all.flatMap(namesIn) ?? []))];
  const directory = names.length > 0 && input.findOrganisations ? await input.findOrganisations(names) : null;
  const records = input.records.map(({ form, pages: numbers, tables }, at) => {
    const record = weighed[at];
    const values = record && valuesOf(record, (finding) => valueWithDirectory(finding, directory));
    return {
      form,
      pages: numbers,
      tables,
      ...(values ? applyRules(record.form, values, input.asOf) : { fields: {}, slots: {} }),
    };
  });
  const crops = weighed.flatMap((record) => (record ? cropsOf(record) : []));
  return { records, reread: [...new Map(crops.map((crop) => [keyOf(crop), crop])).values()] };
}
