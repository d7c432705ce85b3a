// Runs in a child process.
import { type Packed, unpack } from "@formwright/blobs/packed";
import type { Form } from "@formwright/contracts/form";
import type { Layout } from "@formwright/page/layout";
import type { ProposedRecord } from "@formwright/page/proposal";
import type { Verdict } from "@formwright/page/verdict";
import { askParent } from "@formwright/runtime/sandbox-child";
import type { StepInput } from "@formwright/stage/pipeline";
import { verifyRecords } from "./verify-records.ts";

interface Input extends Pick<StepInput<"verify">, "answers" | "rereadings" | "asOf"> {
  forms: Form[];
  layouts: Packed<Layout>[];
  matched: Packed<ProposedRecord[]>;
  /** Whether the parent answers look-ups in a directory. */
  hasDirectory: boolean;
}

export const verify = ({ forms, layouts, matched, answers, rereadings, asOf, hasDirectory }: Input): Promise<Verdict> =>
  verifyRecords({
    forms,
    layouts: layouts.map(unpack),
    records: unpack(matched),
    answers,
    rereadings,
    asOf,
    findOrganisations: hasDirectory ? askParent : null,
  });
