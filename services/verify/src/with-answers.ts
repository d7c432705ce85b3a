import type { Form } from "@formwright/contracts/form";
import { type Answers, recordKeys } from "@formwright/page/answers";
import type { ProposedRecord } from "@formwright/page/proposal";

/** Adds the model's proposals to the matcher's. Where the matcher has found a table, its rows stand alone. */
export function withAnswers(
  forms: Form[],
  records: ProposedRecord[],
  answers: Record<string, Answers>,
): ProposedRecord[] {
  const keys = recordKeys(records);
  return records.map((record, at) => {
    const said = answers[keys[at]!];
    if (!said) return record;
    const slots = forms.find((form) => form.key === record.form)?.slots ?? [];
    const matched = slots.filter(({ key, kind }) => kind === "rows" && record.tables[key]).map(({ key }) => `${key}.`);
    const proposals = said.proposals.filter(({ key }) => !matched.some((prefix) => key.startsWith(prefix)));
    const page = said.pages.at(-1)!;
    const runningOn = said.runningOn.map((slot) => [slot, { state: "at_foot", page, ruled: false }] as const);
    return {
      ...record,
      proposals: [...record.proposals, ...proposals],
      tables: { ...Object.fromEntries(runningOn), ...record.tables },
    };
  });
}
