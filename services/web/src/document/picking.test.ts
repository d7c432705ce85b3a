import { expect, test } from "vitest";
import { clicked, dragged, sourceOf, textOfSnippet } from "./picking.ts";
import { locateSnippet } from "./snippet.ts";

/** Each character is a hundredth of the page wide and high. */
const wordsOf = (...lines) =>
  lines.flatMap((line, row) =>
    [...line.matchAll(/\S+/g)].map(({ 0: text, index }) => ({
      text,
      box: [index / 100, row / 100, (index + text.length) / 100, (row + 1) / 100],
      lefts: text.split("").map((_, at) => (index + at) / 100),
    })),
  );
const click = (line, type, column) =>
  sourceOf(1, clicked(wordsOf(line), { key: "a", label: "A", type }, (column + 0.6) / 100, 0.005)).snippet;

test.each([
  ["项目总投资：442.4 万元", "money", 7, "442.4 万元"],
  ["期限：2026年3月1日至2027年2月28日", "date", 4, "2026年3月1日"],
  ["期限：2026年3月1日至2027年2月28日", "date", 15, "2027年2月28日"],
  ["Date: 3 March 2026    Page 1", "date", 9, "3 March 2026"],
  ["项目名称：水质监测平台", "text", 7, "水质监测平台"],
  ["Bill to: Acme Tools Ltd    Net 30", "text", 15, "Acme Tools Ltd"],
  ["https://example.com", "text", 10, "https://example.com"],
  ["Total    12", "money", 7, ""],
])("a click in %s, for a %s at %i, takes %s", (line, type, column, expected) => {
  expect(click(line, type, column)).toBe(expected);
});

test("a drag takes the characters under it, with a box for each line", () => {
  const source = sourceOf(
    2,
    dragged(wordsOf("目标：建成水质", "目标：监测平台", "备注：无"), [0.03, 0.004, 0.08, 0.016]),
  );
  expect(textOfSnippet(source.snippet)).toBe("建成水质监测平台");
  expect(source.boxes).toEqual([
    [0.03, 0, 0.07, 0.01],
    [0.03, 0.01, 0.07, 0.02],
  ]);
});

test("a snippet that stands many times is marked in its own row and cell", () => {
  const text = "Name\tQty\nBolt M2\t2\nNut M2\t2";
  expect(locateSnippet(text, "Qty 2", ["Name Nut M2"])).toEqual([text.length - 1, text.length]);
  expect(locateSnippet(text, "Washer", [])).toBeUndefined();
});
