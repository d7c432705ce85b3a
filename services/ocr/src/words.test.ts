import { expect, test } from "vitest";
import { cutLine } from "./line.ts";
import { placeGlyphs } from "./place.ts";
import { restingPose } from "./pose.ts";
import { blankRaster } from "./raster.ts";
import { stripOfBox } from "./strip.ts";
import { wordsOf } from "./words.ts";

/** Draws `[character, left, right]` as round blots, and has the engine report all but "?". "|" is a rule. */
function wordsFrom(blots) {
  const page = blankRaster(400, 48);
  page.data.fill(255);
  for (const [text, left, right] of blots) {
    for (let y = 0; y < 48; y++) {
      for (let x = left; x < right; x++) {
        if (text === "|" || Math.hypot((2 * x + 1 - left - right) / (right - left), (y - 23.5) / 15) < 1)
          page.data[y * 400 + x] = 0;
      }
    }
  }
  const line = cutLine(page, restingPose(page), stripOfBox([0, 0, 400, 48]));
  const glyphs = blots
    .filter(([text]) => !"?|".includes(text))
    .map(([text, left, right]) => ({ text, x: (left + right) / 2 + 3, confidence: 0.99 }));
  return wordsOf(line, placeGlyphs(line, glyphs));
}

test("characters end where their ink does, and ink with no character is marked", () => {
  const words = wordsFrom([
    ["云", 10, 38],
    ["?", 42, 70],
    ["精", 74, 102],
    ["?", 106, 134],
  ]);
  expect(words).toMatchObject([
    { text: "云精", lefts: [10, expect.closeTo(74, -0.5)], rights: [38, 102], unreadAt: [1, 2], box: [10, 9, 102, 39] },
  ]);
});

test("a gap is a space, and a wide gap or a rule ends the word", () => {
  const words = wordsFrom([
    ["A", 10, 26],
    ["B", 29, 45],
    ["C", 62, 78],
    ["D", 81, 97],
    ["2", 150, 166],
    ["3", 169, 185],
    ["|", 193, 195],
    ["4", 203, 219],
    ["5", 222, 238],
  ]);
  expect(words.map(({ text }) => text)).toEqual(["AB CD", "23", "45"]);
});

test("a character outside the basic plane has an entry for each UTF-16 unit", () => {
  expect(
    wordsFrom([
      ["𠮷", 10, 38],
      ["田", 42, 70],
    ]),
  ).toMatchObject([{ text: "𠮷田", lefts: [10, 10, 42], confidence: [0.99, 0.99, 0.99] }]);
});
