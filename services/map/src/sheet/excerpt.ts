import { type Box, unionOf } from "@formwright/page/geometry";
import { type Layout, segmentsIn, type Span } from "@formwright/page/layout";

const SEPARATOR = -1;

/**
 * Text put together from places on one page, in which every character still knows its offset in `Layout.text`.
 * A tab stands for a wide gap, a line feed for a new line.
 */
export class Excerpt {
  readonly layout: Layout;
  readonly text: string;
  readonly offsets: readonly number[];
  #box: Box | undefined;
  #runs: Excerpt[] | undefined;

  constructor(layout: Layout, text: string, offsets: readonly number[]) {
    this.layout = layout;
    this.text = text;
    this.offsets = offsets;
  }

  /** The parts must be on one page, and there must be at least one. */
  static join(parts: Excerpt[], separator: "" | " " | "\t" | "\n"): Excerpt {
    if (parts.length === 1) return parts[0]!;
    const offsets = parts.flatMap((part, at) => (at && separator ? [SEPARATOR, ...part.offsets] : part.offsets));
    return new Excerpt(parts[0]!.layout, parts.map((part) => part.text).join(separator), offsets);
  }

  /** A part, without white space at its ends. */
  slice(from: number, to: number = this.text.length): Excerpt {
    const part = this.text.slice(from, to);
    const text = part.trim();
    const start = from + part.length - part.trimStart().length;
    return new Excerpt(this.layout, text, this.offsets.slice(start, start + text.length));
  }

  /** The rest of this excerpt from where a part of it starts. */
  from(part: Excerpt): Excerpt {
    return this.slice(this.offsets.indexOf(part.start));
  }

  /** The parts between wide gaps and line ends. */
  get runs(): Excerpt[] {
    this.#runs ??= Array.from(this.text.matchAll(/[^\t\n]+/g), (run) =>
      this.slice(run.index, run.index + run[0].length),
    ).filter((run) => run.text);
    return this.#runs;
  }

  /** Where the excerpt starts in `Layout.text`. */
  get start(): number {
    return this.offsets[0] ?? SEPARATOR;
  }

  get spans(): Span[] {
    const spans: Span[] = [];
    for (const offset of this.offsets) {
      if (offset === SEPARATOR) continue;
      const last = spans.at(-1);
      const follows = last && (offset === last.end || (offset > last.end && this.#isBlank(last.end, offset)));
      if (follows) last.end = offset + 1;
      else spans.push({ page: this.layout.page, start: offset, end: offset + 1 });
    }
    return spans;
  }

  get box(): Box {
    this.#box ??= unionOf(
      this.spans.flatMap((span) => segmentsIn(this.layout, span.start, span.end)).map((segment) => segment.box),
    );
    return this.#box;
  }

  #isBlank(from: number, to: number): boolean {
    for (let at = from; at < to; at++) if (this.layout.text[at]!.trim()) return false;
    return true;
  }
}

export function excerptOf(layout: Layout, start: number, end: number): Excerpt {
  const offsets = Array.from({ length: end - start }, (_, at) => start + at);
  return new Excerpt(layout, layout.text.slice(start, end), offsets);
}
