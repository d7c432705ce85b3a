import type { Layout } from "@formwright/page/layout";
import type { FlowPage, Reading, ScanPage, TextPage } from "@formwright/page/source";
import { arrange } from "./arrange.ts";
import { withoutGhosts } from "./ghosts.ts";
import { type PlacedBlock, writeOut } from "./placed.ts";
import { findRules } from "./ruling.ts";
import { moveStraight } from "./slant.ts";
import { typeset } from "./typeset.ts";

export type LayoutInput = { source: TextPage | FlowPage } | { source: ScanPage; reading: Reading; picture: Uint8Array };

type Frame = Pick<Layout, "page" | "source" | "width" | "height"> &
  Partial<Pick<Layout, "engine" | "rules" | "unread" | "codes">>;

function layoutOf(frame: Frame, blocks: PlacedBlock[], inked = false): Layout {
  const written = writeOut(blocks);
  const state = written.text ? "read" : inked ? "unreadable" : "blank";
  return { rules: [], unread: [], codes: [], ...frame, state, ...written };
}

/** The layout of a page that needs no OCR. */
export function layOut(source: TextPage | FlowPage): Layout {
  if (source.kind === "flow") {
    const { blocks, width, height } = typeset(source);
    return layoutOf({ page: source.page, source: "flow", width, height }, blocks);
  }
  const { page, width, height, words, rules } = source;
  return layoutOf({ page, source: "text", width, height, rules }, arrange(words, rules));
}

/** Rebuilds a page's headings, paragraphs and tables. A scan's `picture` is the upright one that OCR read. */
export async function buildLayout(input: LayoutInput): Promise<Layout> {
  if (!("reading" in input)) return layOut(input.source);
  const { engine, width, height, words, unread, codes, inked } = input.reading;
  const { rules, slant } = await findRules(
    input.picture,
    words.map((word) => word.box),
  );
  const frame: Frame = { page: input.source.page, source: "scan", engine, width, height, rules, unread, codes };
  const straight = words.map((word) => moveStraight(word, slant));
  return layoutOf(frame, arrange(withoutGhosts(straight, rules), rules), inked);
}
