import type { Value } from "@formwright/contracts/draft";
import type { Form } from "@formwright/contracts/form";
import { attest } from "@formwright/forms/attested";
import { applyRules } from "@formwright/forms/rules";
import { type Answers, recordKeys } from "@formwright/page/answers";
import type { Layout } from "@formwright/page/layout";
import type { ProposedRecord } from "@formwright/page/proposal";
import type { Rereading } from "@formwright/page/source";
import type { Crop, Verdict, VerifiedRecord } from "@formwright/page/verdict";
import { judge as fitted, type Judge } from "@formwright/reading/judge/judge";
import { planOf } from "@formwright/reading/labels/wanted";
import { examine, type Examined } from "./examine.ts";
import type { Finding } from "./finding.ts";
import { cropsFor, valueOf } from "./grade.ts";
import { type Directory, namesIn, resolve } from "./organisations.ts";
import { valuesOf, weigh, type Weighed } from "./weigh.ts";

export interface VerifyInput {
  forms: Form[];
  layouts: Layout[];
  records: ProposedRecord[];
  /** What the model has said, by `recordKeys`. */
  answers: Record<string, Answers>;
  rereadings: Rereading[];
  /** The date, YYYY-MM-DD, as of which derived fields are worked out. */
  asOf: string;
  /** Takes and answers by `directoryKey`. Null if the tenant has no directory. */
  findOrganisations: ((names: string[]) => Promise<Directory>) | null;
}

const keyOf = ({ page, box }: Crop): string => `${page}:${box.map(Math.round).join()}`;

const cropsOf = ({ all, suspects }: Weighed): Crop[] =>
  all.flatMap((finding) => (suspects.has(finding) ? (finding.sighting?.crops ?? []) : cropsFor(finding)));

export function examineRecords({
  forms,
  layouts,
  records,
}: Pick<VerifyInput, "forms" | "layouts" | "records">): (Examined | undefined)[] {
  const pages = new Map(layouts.map((layout) => [layout.page, layout]));
  return records.map((record) => {
    const form = forms.find(({ key }) => key === record.form);
    return form && examine(planOf(form), record, pages);
  });
}

function verified(
  { plan: { form }, proposed }: Examined,
  { findings, tables }: Weighed,
  directory: Directory | null,
  asOf: string,
): VerifiedRecord {
  const grade = (finding: Finding): Value => {
    const entry = directory && finding.field.type === "org" ? resolve(finding, directory) : undefined;
    return { ...valueOf(form, finding), ...(entry && { value: entry.name, org_id: entry.id }) };
  };
  const values = proposed.embedded.reduce((all, data) => attest(form, all, data), valuesOf(form, findings, grade));
  return { form: form.key, pages: proposed.pages, tables, ...applyRules(form, values, asOf) };
}

/** Apart from `verifyRecords` so that fitting can try many judges on records that it examines once. */
export async function judgeRecords(
  input: VerifyInput,
  examined: (Examined | undefined)[],
  judge: Judge,
): Promise<Verdict & { weighed: (Weighed | undefined)[] }> {
  const rereadings = new Map(input.rereadings.map((rereading) => [keyOf(rereading), rereading]));
  const rereadingOf = (crop: Crop): Rereading | undefined => rereadings.get(keyOf(crop));
  const keys = recordKeys(input.records);
  const weighed = examined.map(
    (one, at) => one && weigh({ ...one, rereadingOf }, one, judge, input.answers[keys[at]!]),
  );
  const names = [...new Set(weighed.flatMap((each) => each?.all.flatMap(namesIn) ?? []))];
  const directory = names.length > 0 && input.findOrganisations ? await input.findOrganisations(names) : null;
  const records = input.records.map(({ pages }, at) =>
    examined[at]
      ? verified(examined[at], weighed[at]!, directory, input.asOf)
      : { form: null, pages, tables: {}, fields: {}, slots: {} },
  );
  const crops = weighed.flatMap((record) => (record ? cropsOf(record) : []));
  return { records, weighed, reread: [...new Map(crops.map((crop) => [keyOf(crop), crop])).values()] };
}

/** Judges every proposal afresh, so it can be called again after each round, second reading and model answer. */
export async function verifyRecords(input: VerifyInput): Promise<Verdict> {
  const { records, reread } = await judgeRecords(input, examineRecords(input), fitted);
  return { records, reread };
}
