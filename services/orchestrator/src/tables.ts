import type { TableEnd } from "@formwright/page/proposal";
import type { RunState } from "./state.ts";

/** The page on which a table may go on, unless that page does not exist or was seen to start otherwise. */
function pageOverleaf(state: RunState, end: TableEnd | undefined): number | null {
  if (end?.state !== "at_foot" || end.page >= (state.pageCount ?? 0) || state.tableEnds.includes(end.page)) return null;
  return end.page + 1;
}

/** The first unread page on which a table may go on, and whether ruling lines could show that it does. */
export function tableToFollow(state: RunState): { page: number; ruled: boolean } | undefined {
  const ends = state.records.flatMap((record) => Object.values(record.tables));
  const overleaf = ends.flatMap((end) => {
    const page = pageOverleaf(state, end);
    return page === null || state.read.includes(page) ? [] : [{ page, ruled: end.state === "at_foot" && end.ruled }];
  });
  return overleaf.toSorted((a, b) => a.page - b.page || Number(a.ruled) - Number(b.ruled))[0];
}

export function isCut(state: RunState, end: TableEnd | undefined): boolean {
  const page = pageOverleaf(state, end);
  return page !== null && (!state.read.includes(page) || state.unreadable.includes(page));
}
