import type { Failure } from "@formwright/contracts/failure";
import { blankReport, type Report, type RunOptions, type StopReason, type Usage } from "@formwright/contracts/result";
import type { Answers } from "@formwright/page/answers";
import type { TableEnd } from "@formwright/page/proposal";
import type { Rereading } from "@formwright/page/source";
import type { Question, Scans } from "@formwright/stage/pipeline";

/** What the stop rules need to know of a record. Its values are in its draft. */
export interface RecordState {
  /** One of `recordKeys`. */
  key: string;
  draftId: string;
  /** Fields and slots by key, and the columns of `object` slots as `slot.column`. */
  open: string[];
  /** The fields, among the open ones, of which no trace was found. */
  missing: string[];
  /** By slot: the ids of the rows that the document holds. */
  rowIds: Record<string, string[]>;
  tables: Record<string, TableEnd>;
}

/** Why pages are being rendered: to read them, to see if a table goes on, or to look for a required field. */
export type Purpose = "read" | "follow" | "skim";

export interface RunState {
  pageCount: number | null;
  /** In order. */
  read: number[];
  unreadable: number[];
  skimmed: number[];
  /** The rendered pages, and whether each needs OCR. */
  rendered: Record<number, boolean>;
  scans: Scans;
  /** Pages after which a table was seen not to go on. */
  tableEnds: number[];

  /** The pages in hand, and how many of their tasks have yet to report. */
  batch: { purpose: Purpose; pages: number[]; withTable: number[] };
  waiting: number;
  round: number;
  /** Whether the round in hand has a page that is not blank. */
  roundHasText: boolean;
  idleRounds: number;
  /** How many values there are now, and how many there were when the last round ended. */
  found: number;
  foundBefore: number;

  records: RecordState[];
  unmatched: Report["unmatched"];
  rereadings: Rereading[];
  /** How often crops have been read again since the drafts were last written. */
  rereadPasses: number;
  answers: Record<string, Answers>;
  questions: Question[];
  /** Why the model cannot be asked any more. */
  modelStop: { over: "budget" } | { over: "outage"; message: string } | null;

  /** After `continue`, no page is left unread short of the cap. */
  thorough: boolean;
  pageCap: number;
  tokenBudget: number;
  usage: Usage;
  stopReason: StopReason | null;
  error: Failure | null;
}

export const initialState = ({ pageCap, tokenBudget }: RunOptions): RunState => ({
  pageCount: null,
  read: [],
  unreadable: [],
  skimmed: [],
  rendered: {},
  scans: {},
  tableEnds: [],
  batch: { purpose: "read", pages: [], withTable: [] },
  waiting: 0,
  round: 0,
  roundHasText: false,
  idleRounds: 0,
  found: 0,
  foundBefore: 0,
  records: [],
  unmatched: [],
  rereadings: [],
  rereadPasses: 0,
  answers: {},
  questions: [],
  modelStop: null,
  thorough: false,
  pageCap,
  tokenBudget,
  usage: blankReport().usage,
  stopReason: null,
  error: null,
});

export function unreadPages(state: RunState): number[] {
  const read = new Set(state.read);
  return Array.from({ length: state.pageCount ?? 0 }, (_, at) => at + 1).filter((page) => !read.has(page));
}

export function reportOf(state: RunState, ended: boolean): Report {
  const read = new Set(state.read);
  const coverage = {
    pages_scanned: read.size,
    pages_total: state.pageCount,
    early_stopped: ended && read.size < (state.pageCount ?? 0),
    stop_reason: state.stopReason,
    pages_read: state.read,
    pages_unreadable: state.unreadable,
    pages_skimmed: state.skimmed.filter((page) => !read.has(page)).length,
  };
  return { error: state.error, coverage, usage: state.usage, unmatched: state.unmatched };
}
