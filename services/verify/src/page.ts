import { foldInPlace } from "@formwright/forms/fold";
import { unitNotesIn } from "@formwright/forms/unit-notes";
import type { Stretch } from "@formwright/forms/values";
import { countUpTo, heightOf, overlapX } from "@formwright/page/geometry";
import { type Block, type Cell, endOf, type Layout, type Segment } from "@formwright/page/layout";

/** Words further apart than this, in their own heights, are in different columns. */
const COLUMN_GAP = 1.2;

/** The block, and in a table the cell, that holds a segment. */
interface Home {
  block: Block;
  cell?: Cell;
  /** The whole text of that cell or block. */
  text: Stretch;
}

/** A layout with the indexes that verification needs, each built on first use. */
export class Page {
  readonly layout: Layout;
  #homes: Home[] | undefined;
  #folded: string | undefined;
  #unitNotes: Stretch[] | undefined;
  #starts: number[] | undefined;

  constructor(layout: Layout) {
    this.layout = layout;
  }

  /** The text, folded in place, with a tab wherever a gap parts two values, so that no number runs across one. */
  get folded(): string {
    if (this.#folded !== undefined) return this.#folded;
    const { segments, text } = this.layout;
    const units = foldInPlace(text).split("");
    segments.forEach((segment, at) => {
      const last = segments[at - 1];
      if (!last || endOf(last) !== segment.start - 1) return;
      const joint = units.slice(segment.start - 2, segment.start + 1).join("");
      const isWide = -overlapX(last.box, segment.box) > COLUMN_GAP * heightOf(segment.box);
      if (joint[1] === " " && (isWide || /\d \d/.test(joint))) units[segment.start - 1] = "\t";
      // A unit that wraps still belongs to its number.
      const wraps = /\d\n[万亿千元]|[万亿千]\n元/.test(joint) && this.homeAt(last.start) === this.homeAt(segment.start);
      if (wraps) units[segment.start - 1] = " ";
    });
    return (this.#folded = units.join(""));
  }

  get unitNotes(): Stretch[] {
    return (this.#unitNotes ??= unitNotesIn(this.layout));
  }

  indexAt(offset: number): number {
    this.#starts ??= this.layout.segments.map((segment) => segment.start);
    return Math.max(countUpTo(this.#starts, offset) - 1, 0);
  }

  segmentAt(offset: number): Segment {
    return this.layout.segments[this.indexAt(offset)]!;
  }

  homeAt(offset: number): Home {
    if (!this.#homes) {
      this.#homes = [];
      for (const block of this.layout.blocks) {
        for (const cell of block.kind === "table" ? block.cells : [undefined]) {
          const indexes = (cell ?? (block as { lines: number[][] })).lines.flat();
          const home = { block, cell, text: this.stretchOf(indexes) };
          for (const index of indexes) this.#homes[index] = home;
        }
      }
    }
    return this.#homes[this.indexAt(offset)]!;
  }

  /** From the first to the last of some segments, which are in reading order. */
  stretchOf(indexes: number[]): Stretch {
    const { segments } = this.layout;
    if (indexes.length === 0) return { start: 0, end: 0 };
    return { start: segments[indexes[0]!]!.start, end: endOf(segments[indexes.at(-1)!]!) };
  }

  slice({ start, end }: Stretch): string {
    return this.folded.slice(start, end);
  }

  before(offset: number, length: number): string {
    return this.folded.slice(Math.max(offset - length, 0), offset);
  }

  after(offset: number, length: number): string {
    return this.folded.slice(offset, offset + length);
  }
}

export const overlaps = (a: Stretch, b: Stretch): boolean => a.start < b.end && b.start < a.end;
