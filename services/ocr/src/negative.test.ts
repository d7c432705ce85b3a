import { expect, test } from "vitest";
import { groundOf } from "./negative.ts";

const SIDE = 320;
const page = (toneAt) => ({
  data: Uint8Array.from({ length: SIDE * SIDE }, (_, at) => toneAt(at % SIDE, Math.floor(at / SIDE))),
  width: SIDE,
  height: SIDE,
  channels: 1,
});
const print = (ink, paper) => (x, y) => (x % 8 < 2 && y % 40 < 20 ? ink : paper);

test.each([
  ["black on white", print(0, 255), false, false],
  ["white on black", print(255, 0), true, true],
  ["a dim photograph", print(10, 70), true, false],
  ["a slip on a black desk", (x, y) => (x < 100 && y < 200 ? print(0, 255)(x, y) : 5), true, false],
  ["nothing but black", () => 0, true, false],
])("the ground of %s", (_, toneAt, isDark, isNegative) => {
  expect(groundOf(page(toneAt))).toEqual({ isDark, isNegative });
});
