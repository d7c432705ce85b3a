import type { ModelProposal, ProposedRecord } from "./proposal.ts";

/** All that the model has said about one record. */
export interface Answers {
  /** The pages that it has been shown, in the order shown. */
  pages: number[];
  proposals: ModelProposal[];
  /** Slots whose rows ran to the foot of the last of those pages. */
  runningOn: string[];
}

/** Names that records keep from round to round: the form, and the place among the records of that form. */
export function recordKeys(records: Pick<ProposedRecord, "form">[]): string[] {
  const seen = new Map<string | null, number>();
  return records.map(({ form }) => {
    seen.set(form, (seen.get(form) ?? 0) + 1);
    return `${form}.${seen.get(form)}`;
  });
}
