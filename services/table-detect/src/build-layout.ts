import type { Layout } from "@formwright/page/layout";
import type { FlowPage, Reading, ScanPage, TextPage } from "@formwright/page/source";
import { arrange } from "./arrange.ts";
import { withoutGhosts } from "./ghosts.ts";
import { type PlacedBlock, writeOut } from "./placed.ts";
import { findRules } from "./ruling.ts";
import { moveStraight } from "./slant.ts";
import { typeset } from "./typeset.ts";

export type LayoutInput =
  | { source: TextPage | FlowPage; reading?: Reading }
  | { source: ScanPage; reading: Reading; picture: Uint8Array };

type Frame = Pick<Layout, "page" | "source" | "width" | "height"> &
  Partial<Pick<Layout, "engine" | "rules" | "unread" | "codes">>;

function layoutOf(frame: Frame, blocks: PlacedBlock[], inked = false): Layout {
  const written = writeOut(blocks);
  const state = written.text ? "read" : inked ? "unreadable" : "blank";
  return { rules: [], unread: [], codes: [], ...frame, state, ...written };
}

/** The layout of a page that is no scan, with what OCR read in its insets. */
export function layOut(source: TextPage | FlowPage, insets?: Reading): Layout {
  if (source.kind === "flow") {
    const { blocks, width, height } = typeset(source);
    return layoutOf({ page: source.page, source: "flow", width, height }, blocks);
  }
  const { page, width, height, words, rules } = source;
  const frame: Frame = {
    page,
    source: "text",
    width,
    height,
    rules,
    ...(insets && { engine: insets.engine, codes: insets.codes }),
  };
  return layoutOf(frame, arrange([...words, ...(insets?.words ?? [])], rules));
}

const isScan = (input: LayoutInput): input is Extract<LayoutInput, { source: ScanPage }> =>
  input.source.kind === "scan";

/** Rebuilds a page's headings, paragraphs and tables. A scan's `picture` is the upright one that OCR read. */
export async function buildLayout(input: LayoutInput): Promise<Layout> {
  if (!isScan(input)) return layOut(input.source, input.reading);
  const { engine, width, height, words, unread, codes, inked } = input.reading;
  const { rules, slant } = await findRules(
    input.picture,
    words.flatMap(({ box, aside }) => (aside ? [] : [box])),
  );
  const frame: Frame = { page: input.source.page, source: "scan", engine, width, height, rules, unread, codes };
  const straight = words.map((word) => moveStraight(word, slant));
  return layoutOf(frame, arrange(withoutGhosts(straight, rules), rules), inked);
}
