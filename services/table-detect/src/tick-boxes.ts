import { sliceWord } from "@formwright/page/layout";
import type { Word } from "@formwright/page/source";
import { trimmed } from "./fill-grids.ts";

/** A tick box is a word of its own, however close its caption stands. */
export const partedAtTickBoxes = (word: Word): Word[] =>
  Array.from(word.text.matchAll(/[☐☑]|[^☐☑]+/g)).flatMap(({ 0: part, index }) =>
    trimmed(sliceWord(word, index, index + part.length)),
  );
