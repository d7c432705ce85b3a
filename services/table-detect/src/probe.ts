// What can be said of a page's tables before it is read.
import { type Box, heightOf, unionOf, widthOf } from "@formwright/page/geometry";
import type { SourcePage } from "@formwright/page/source";
import { layOut } from "./build-layout.ts";
import { findRules } from "./ruling.ts";

export interface Probe {
  hasTable: boolean;
  /** Whether a ruled table from the page before could go on here. */
  opensWithTable: boolean;
}

/** Shares of a page: its head, and the least length of a table's rule. */
const HEAD = 0.35;
const TABLE_RULE = 0.3;

/** Which way up a scan is, is not known before it is read, so either end may be its head. */
async function probeScan(picture: Uint8Array): Promise<Probe> {
  const { rules, width, height } = await findRules(picture);
  const isLong = (rule: Box): boolean => Math.max(widthOf(rule), heightOf(rule)) > TABLE_RULE * Math.min(width, height);
  const long = rules.filter(isLong);
  const [, top, , bottom] = unionOf(long);
  const hasTable = long.length > 1;
  return { hasTable, opensWithTable: hasTable && (top < HEAD * height || bottom > (1 - HEAD) * height) };
}

/** Errs towards yes, which costs only the reading of a page. */
export async function probePage({ source, picture }: { source: SourcePage; picture?: Uint8Array }): Promise<Probe> {
  if (source.kind === "scan") return picture ? probeScan(picture) : { hasTable: true, opensWithTable: true };
  const { blocks, height } = layOut(source);
  const first = blocks.findIndex((block) => block.kind === "table");
  if (first < 0) return { hasTable: false, opensWithTable: false };
  return { hasTable: true, opensWithTable: first < 2 || blocks[first]!.box[1] < HEAD * height };
}
