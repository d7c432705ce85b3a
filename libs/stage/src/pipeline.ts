// The operations of the intake pipeline: all that its services know of each other.
import type { Form } from "@formwright/contracts/form";
import type { Answers } from "@formwright/page/answers";
import type { Layout } from "@formwright/page/layout";
import type { ModelProposal } from "@formwright/page/proposal";
import type { Rereading } from "@formwright/page/source";
import type { Crop, Verdict } from "@formwright/page/verdict";
import { defineOperation, type Operation } from "./operation.ts";

/** Part of every input. */
export interface RunFile {
  runId: string;
  content: string;
  passwordSealed: string | null;
  formIds: string[];
}

export interface TokenUse {
  calls: number;
  inputTokens: number;
  outputTokens: number;
}

export interface Question {
  /** One of `recordKeys`. */
  record: string;
  /** The open fields, `rows` slots and columns of `object` slots. */
  keys: string[];
  /** Values already found, by label. */
  known: Record<string, string>;
  /** The model is shown as many of these, from the first, as one call holds. */
  pages: number[];
}

export type Answer = { use: TokenUse } & (
  | { status: "answered"; pages: number[]; proposals: ModelProposal[]; endsInTable: boolean }
  | { status: "over_budget" }
  | { status: "unavailable"; message: string }
);

/** The pages that OCR read, each with the name of its engine. */
export type Scans = Record<number, string>;

interface Steps {
  /** Pages past the file's end are left out. `scans` need OCR, if only of their insets. */
  render: [{ pages: number[] }, { pageCount: number; scans: number[] }];
  read: [{ page: number }, { engine: string; cached: boolean }];
  reread: [{ page: number; engine: string; crops: Crop[] }, Rereading[]];
  skim: [{ page: number }, null];
  layOut: [{ pages: number[]; scans: Scans }, { page: number; state: Layout["state"] }[]];
  probe: [{ pages: number[] }, { page: number; hasTable: boolean; opensWithTable: boolean }[]];
  match: [{ pages: number[]; round: number }, { model: string | null }];
  scout: [{ pages: number[]; withTable: number[]; keys: string[] }, { promising: number[] }];
  ask: [Question & { round: number; tokensLeft: number }, Answer];
  verify: [
    { pages: number[]; round: number; asOf: string; answers: Record<string, Answers>; rereadings: Rereading[] },
    Verdict,
  ];
}

export type StepName = keyof Steps;
export type StepInput<Name extends StepName> = Steps[Name][0];
export type StepOutput<Name extends StepName> = Steps[Name][1];

export const steps: { [Name in StepName]: Operation<RunFile & StepInput<Name>, StepOutput<Name>> } = {
  render: defineOperation("render", "render"),
  read: defineOperation("ocr", "read"),
  reread: defineOperation("ocr", "reread"),
  skim: defineOperation("ocr", "skim"),
  layOut: defineOperation("table-detect", "layOut"),
  probe: defineOperation("table-detect", "probe"),
  match: defineOperation("map", "match"),
  scout: defineOperation("map", "scout"),
  ask: defineOperation("model", "ask"),
  verify: defineOperation("verify", "verify"),
};

/** Stores a page's `view`, in the frame of the run's boxes. Gives false for a page that has no picture. */
export const drawPage = defineOperation<RunFile & { page: number; engine: string | null }, boolean>("render", "draw");

/** Proposes a form definition from the pages that a run has read. */
export const suggestForm = defineOperation<RunFile & { pages: number[] }, Form>("map", "suggest");
