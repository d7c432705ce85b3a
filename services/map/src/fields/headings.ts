import type { Excerpt } from "../sheet/excerpt.ts";
import type { Sheet } from "../sheet/sheet.ts";
import { NUMBERED_HEADING } from "./vocabulary.ts";

/** On a scan, large writing in a blank passes for a heading, so only numbering counts there. */
export const isHeading = (sheet: Sheet, line: Excerpt): boolean =>
  NUMBERED_HEADING.test(line.text) || (sheet.layout.source !== "scan" && sheet.headings.has(line.start));
