// The judge is fitted on these pages, so they guard against a broken reader or check, and say nothing of accuracy.
import { expect, test } from "vitest";
import { decide, prepare } from "../../fit/case.ts";
import { loadSketches, missesOf, SILENT } from "../../fit/sketches.ts";
import { judge } from "../../libs/reading/src/judge/judge.ts";

const sketches = loadSketches();
const missesIn = async (sketch) => missesOf(sketch, (await decide(prepare(sketch), judge)).records);

test.each(sketches.map((sketch) => [sketch.name, sketch]))("nothing wrong is filled in %s", async (_, sketch) => {
  expect((await missesIn(sketch)).filter((miss) => miss.startsWith(SILENT))).toEqual([]);
});

test("on most pages every right value is filled", async () => {
  const whole = (await Promise.all(sketches.map(missesIn))).filter((misses) => misses.length === 0);
  expect(whole.length / sketches.length).toBeGreaterThan(2 / 3);
});
