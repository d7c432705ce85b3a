// Files with no signature: plain text, and what is written in it.
import { CodedError } from "@formwright/contracts/failure";
import type { FlowBlock } from "@formwright/page/source";
import { mend } from "../characters.ts";
import { decodeText } from "../decode.ts";
import type { OpenOptions, Reader } from "../format.ts";
import { checkPages, unsupported } from "../refusals.ts";
import { chatBlocks } from "./chat.ts";
import { type FlowItem, flowReader, LINE_WIDTH, LINES_PER_PAGE, PAGE_BREAK, tableOf } from "./parts.ts";

const SAMPLE_LENGTH = 8192;
const NOT_TEXT = /[^\P{Cc}\s]|\ufffd/gu;
const MOST_NOT_TEXT = 0.02;
const HTML = /^(<\?xml[^>]*>\s*)?<(!doctype html|html|svg)\b/i;
const XML = /^<(\?xml|!DOCTYPE|[\w:]+\s+xmlns|([\w-]+:)?[eE]?Invoice\b)/;
const MARKDOWN_HEADING = /^(#{1,6}) +(.+)/;
const MARKDOWN_DIVIDER = /^(?=.*\|)(?=.*-)[-:| ]+$/;

export async function open(bytes: Buffer, { limits }: OpenOptions): Promise<Reader> {
  const text = decodeText(bytes).trim();
  const sample = text.slice(0, SAMPLE_LENGTH);
  if (!sample) throw new CodedError("empty_file", "The file is empty but for white space.");
  if ((sample.match(NOT_TEXT)?.length ?? 0) > sample.length * MOST_NOT_TEXT) {
    throw unsupported("binary data of an unknown format");
  }
  if (HTML.test(sample)) throw unsupported("a web page", "Print it to PDF");
  if (XML.test(sample)) return (await import("../invoice/listing.ts")).open(bytes);
  const lines = text.split(/\n\s*/, limits.pages * LINES_PER_PAGE + 1).length;
  checkPages(Math.max(lines, text.length / LINE_WIDTH) / LINES_PER_PAGE, limits);
  const chat = chatBlocks(text);
  return chat ? flowReader("chat", chat) : flowReader("text", textItems(text));
}

function textItems(text: string): FlowItem[] {
  return text
    .replace(/\r\n?|[\v\u2028\u2029]/g, "\n")
    .split("\f")
    .flatMap((page, at) => [...(at > 0 ? [PAGE_BREAK] : []), ...blocksOf(mend(page).split("\n"))]);
}

function* blocksOf(lines: string[]): Generator<FlowBlock> {
  for (let at = 0; at < lines.length;) {
    const table = markdownTableAt(lines, at) ?? tabbedTableAt(lines, at);
    if (table) {
      yield tableOf(table.rows);
      at = table.end;
      continue;
    }
    const text = lines[at++]!.trim();
    const heading = MARKDOWN_HEADING.exec(text);
    if (heading) yield { kind: "heading", level: heading[1]!.length, text: heading[2]! };
    else if (text) yield { kind: "paragraph", text };
  }
}

interface TableLines {
  rows: string[][];
  end: number;
}

function markdownTableAt(lines: string[], start: number): TableLines | undefined {
  if (!lines[start]!.includes("|") || !MARKDOWN_DIVIDER.test(lines[start + 1] ?? "")) return undefined;
  let end = start + 2;
  while (lines[end]?.includes("|")) end++;
  const rows = [lines[start]!, ...lines.slice(start + 2, end)].map((line) =>
    line
      .trim()
      .replace(/^\||(?<!\\)\|$/g, "")
      .split(/(?<!\\)\|/)
      .map((cell) => cell.replaceAll("\\|", "|").trim()),
  );
  return { rows, end };
}

/** Lines with as many tabs as the first, as a spreadsheet pastes them. */
function tabbedTableAt(lines: string[], start: number): TableLines | undefined {
  const first = lines[start]!.split("\t");
  if (first.length < 2 || first.some((cell) => !cell.trim())) return undefined;
  let end = start + 1;
  while (lines[end]?.split("\t").length === first.length) end++;
  if (end - start < 2) return undefined;
  return { rows: lines.slice(start, end).map((line) => line.split("\t").map((cell) => cell.trim())), end };
}
