import { expect, test } from "vitest";
import { decodeSteps } from "./recognise.ts";

const step = (text, odds = 0.99) => ({ text, odds, blankOdds: 1 - odds });
const blank = step("x", 0);

test("a repeated character needs a blank between", () => {
  const glyphs = decodeSteps([step("1"), step("0", 0.7), step("0"), blank, step("0")]);
  expect(glyphs).toEqual([
    { text: "1", x: 0.5, confidence: 0.99 },
    { text: "0", x: 2, confidence: 0.99 },
    { text: "0", x: 4.5, confidence: 0.99 },
  ]);
});

test("a decimal point that nearly won makes the number doubtful", () => {
  const glyphs = decodeSteps([step("4"), step("4", 0.3), step(".", 0.4), blank, step("2")]);
  expect(glyphs.map(({ text, confidence }) => [text, confidence])).toEqual([
    ["4", 0.6],
    ["2", 0.99],
  ]);
});
