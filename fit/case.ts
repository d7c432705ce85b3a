// A document with its right answers, and the readers and the judge run on it as the pipeline runs them.
import type { Form } from "../libs/contracts/src/form.ts";
import { type Answers, recordKeys } from "../libs/page/src/answers.ts";
import type { Layout } from "../libs/page/src/layout.ts";
import type { ModelProposal } from "../libs/page/src/proposal.ts";
import type { EmbeddedRecord, Rereading } from "../libs/page/src/source.ts";
import type { Crop } from "../libs/page/src/verdict.ts";
import type { Judge } from "../libs/reading/src/judge/judge.ts";
import type { Truth } from "../services/cli/src/eval/truth.ts";
import { matchDocument } from "../services/map/src/match-document.ts";
import type { Examined } from "../services/verify/src/examine.ts";
import { examineRecords, judgeRecords, type VerifyInput } from "../services/verify/src/verify-records.ts";

export interface Document {
  forms: Form[];
  layouts: Layout[];
  embedded?: EmbeddedRecord[];
  rereadings?: Rereading[];
  /** Adds to `rereadings`. */
  readAgain?(crops: Crop[]): Promise<void>;
  /** A model's answers about the first record. */
  said?: ModelProposal[];
  findOrganisations?: VerifyInput["findOrganisations"];
}

export interface Case extends Document {
  name: string;
  /** The set that it is reported in. */
  set: string;
  /** Cases of one layout, or one kind, are left out of a fit together. */
  family: string;
  /** What it counts for in a fit; 0 if it is only measured. */
  weight: number;
  truth: Truth;
}

export interface Prepared<Own extends Document = Case> {
  document: Own;
  input: VerifyInput;
  examined: (Examined | undefined)[];
}

const AS_OF = "2027-01-01";
const MOST_REREAD_PASSES = 3;

export function prepare<Own extends Document>(document: Own): Prepared<Own> {
  const { forms, layouts, embedded = [], rereadings = [], said, findOrganisations = null } = document;
  const records = matchDocument(forms, layouts, embedded);
  const answers: Record<string, Answers> = said
    ? { [recordKeys(records)[0]!]: { pages: records[0]!.pages, proposals: said, runningOn: [] } }
    : {};
  const input = { forms, layouts, records, answers, rereadings, asOf: AS_OF, findOrganisations };
  return { document, input, examined: examineRecords(input) };
}

export async function decide(
  { document, input, examined }: Prepared<Document>,
  judge: Judge,
): ReturnType<typeof judgeRecords> {
  for (let pass = 0; ; pass++) {
    const verdict = await judgeRecords(input, examined, judge);
    if (verdict.reread.length === 0 || !document.readAgain || pass === MOST_REREAD_PASSES) return verdict;
    await document.readAgain(verdict.reread);
  }
}
