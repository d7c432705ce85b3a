import { readFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { expect, test } from "vitest";
import { openNetwork, weightPeak } from "../ppocr/network.ts";
import { testModelsFolder } from "../weights.testkit.ts";
import { fuse, takeGrey } from "./fuse.ts";
import { Graph } from "./graph.ts";
import { quantiseConvolutions, SAFE_PEAK } from "./quantise.ts";

const WIDTH = 96;
const CLASSES = 6625;
const shapes = `<g fill="none" stroke="black" stroke-width="4"><path d="M12 8V40M12 24H34M34 8V40M50 10H80M65 10V40"/></g>`;
const letters = await sharp(Buffer.from(`<svg width="${WIDTH}" height="48">${shapes}</svg>`))
  .extractChannel("alpha")
  .raw()
  .toBuffer();
const input = Float32Array.from(letters, (ink) => 1 - ink / 127.5);

async function runRewritten(rewrite) {
  const graph = new Graph(readFileSync(join(testModelsFolder(), "rec.onnx")));
  takeGrey(graph);
  rewrite(graph);
  const network = await openNetwork(graph.encode(), "cpu");
  const odds = await network.run(input, WIDTH);
  await network.close();
  return { odds, nodes: graph.nodes.length };
}

const distance = (a, b) => a.odds.reduce((largest, odds, at) => Math.max(largest, Math.abs(odds - b.odds[at])), 0);

const winners = ({ odds }) => new Set(odds.entries().flatMap(([at, value]) => (value > 0.5 ? [at % CLASSES] : [])));

test("fusing keeps a model's results with fewer nodes, and integers stay close", async () => {
  const [original, fused] = [await runRewritten(() => {}), await runRewritten(fuse)];
  expect(distance(original, fused)).toBeLessThan(0.001);
  expect(winners(original).size).toBe(3);
  expect(fused.nodes).toBeLessThan(original.nodes * 0.7);
  for (const peak of [await weightPeak(), SAFE_PEAK]) {
    const quantised = await runRewritten((graph) => (fuse(graph), quantiseConvolutions(graph, peak)));
    expect(winners(quantised)).toEqual(winners(original));
  }
});
