// What map proposes and verify judges. A proposal is a claim about a place, never a finished value.
import type { Span } from "./layout.ts";

interface Target {
  /** A field's key, or `slot.column`. */
  key: string;
  /** The row's position in its slot, from 0; null for a field. */
  row: number | null;
}

export interface RuleProposal extends Target {
  extractor: "rule";
  /** Where the value is printed, in reading order. Empty if the place for it was found blank. */
  value: Span[];
  /** The label or column header. Empty if a pattern or the letterhead located the value. */
  label: Span[];
  /** Where a unit or currency that applies to the value is stated once, such as a header or a note above a table. */
  unit: Span[];
  /** 0 is the matcher's best guess. Equal ranks that disagree are a conflict; worse ranks can only bear witness. */
  rank: number;
  /** Set when the matcher is not sure that this is the value's place or its whole extent; says why. */
  doubt?: string;
}

export interface EmbeddedProposal extends Target {
  extractor: "embedded";
  /** In the spelling of `EmbeddedRecord.values`. */
  value: string;
  origin: string;
  page: number | null;
  currency: string | null;
}

export interface ModelProposal extends Target {
  extractor: "llm";
  value: string;
  snippet: string;
  /** The pages that the model was shown. */
  pages: number[];
}

export type Proposal = RuleProposal | EmbeddedProposal | ModelProposal;

/** The state of a slot's table at the last page read. */
export type TableEnd =
  | { state: "ended" }
  /** It reaches the foot of `page`, and the page after that is unread or unreadable. */
  | { state: "at_foot"; page: number; ruled: boolean };

/** One record of the file, with everything proposed for it. */
export interface ProposedRecord {
  /** The key of the form that fits, or null if several were offered and none does. */
  form: string | null;
  pages: number[];
  /** The stretches of those pages that belong to the record, where a page holds several. */
  extent: Span[];
  proposals: Proposal[];
  /** By slot key, for every slot whose table was found. */
  tables: Record<string, TableEnd>;
}
