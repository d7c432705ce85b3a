import type { Values } from "@formwright/contracts/draft";
import type { Box } from "./geometry.ts";
import type { ProposedRecord, TableEnd } from "./proposal.ts";

/** A record as verify leaves it. `fields` has every field of the form, and each row every column. */
export interface VerifiedRecord extends Values, Pick<ProposedRecord, "form" | "pages"> {
  /** By slot key, for every slot whose table was found. */
  tables: Record<string, TableEnd>;
}

export interface Crop {
  page: number;
  box: Box;
}

export interface Verdict {
  records: VerifiedRecord[];
  /** Crops whose second reading could settle a value, other than those already read again. */
  reread: Crop[];
}
