import { readFile } from "node:fs/promises";
import onnxProto from "onnx-proto";
import { InferenceSession, Tensor } from "onnxruntime-node";
import type { Box } from "@formwright/page/geometry";
import type { Word } from "@formwright/page/source";
import type { EngineChoice } from "../choose-engine.ts";
import { patchesOf } from "../patches.ts";
import { resized } from "../picture.ts";
import { clamp, type Raster } from "../raster.ts";

export interface Strip {
  x: number;
  y: number;
  length: number;
  thickness: number;
  angle: number;
}
export interface Engine {
  detect(page: Raster): Promise<Strip[]>;
  recognise(page: Raster, strip: Strip, squeeze?: number): Promise<Word[]>;
  close(): Promise<void>;
}

export async function openPpocr(choice: EngineChoice): Promise<Engine> {
  const options = { intraOpNumThreads: 1, interOpNumThreads: 1, logSeverityLevel: 3 } as const;
  const [det, rec] = [
    await InferenceSession.create(choice.detector, options),
    await InferenceSession.create(choice.recogniser, options),
  ];
  const listed = choice.dictionary
    ? await readFile(choice.dictionary, "utf8")
    : onnxProto.onnx.ModelProto.decode(await readFile(choice.recogniser)).metadataProps.find(
        (p) => p.key === "character",
      )!.value!;
  const characters = ["", ...listed.replace(/\r?\n$/, "").split(/\r?\n/), " "];
  const run = async (
    session: InferenceSession,
    plane: Float32Array,
    height: number,
    width: number,
  ): Promise<Tensor> => {
    const input = new Float32Array(plane.length * 3);
    for (let c = 0; c < 3; c++) input.set(plane, c * plane.length);
    return (await session.run({ [session.inputNames[0]!]: new Tensor(input, [1, 3, height, width]) }))[
      session.outputNames[0]!
    ]!;
  };
  return {
    async detect(page) {
      const scale = Math.min(1.5, Math.sqrt(900_000 / (page.width * page.height)));
      const [width, height] = [page.width, page.height].map((side) =>
        Math.max(32, Math.round((side * scale) / 32) * 32),
      ) as [number, number];
      const small = await resized(page, width, height);
      const map = (
        await run(
          det,
          new Float32Array(small.data).map((v) => v / 127.5 - 1),
          height,
          width,
        )
      ).data as Float32Array;
      const [sx, sy] = [page.width / width, page.height / height];
      const strips: Strip[] = [];
      for (const patch of patchesOf(map, width, 0.3)) {
        let [n, mx, my, xx, xy, yy, score] = [0, 0, 0, 0, 0, 0, 0];
        for (let at = 0; at < patch.length; at += 3)
          for (let px = patch[at + 1]!; px < patch[at + 2]!; px++) {
            const [x, y] = [(px + 0.5) * sx, (patch[at]! + 0.5) * sy];
            n++;
            mx += x;
            my += y;
            xx += x * x;
            xy += x * y;
            yy += y * y;
            score += map[patch[at]! * width + px]!;
          }
        if (n < 9 || score / n < 0.5) continue;
        mx /= n;
        my /= n;
        xx = xx / n - mx * mx;
        yy = yy / n - my * my;
        xy = xy / n - mx * my;
        const angle = Math.hypot(xx - yy, 2 * xy) / (xx + yy) > 0.85 ? Math.atan2(2 * xy, xx - yy) / 2 : 0;
        const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
        let [u0, u1, v0, v1] = [Infinity, -Infinity, Infinity, -Infinity];
        for (let at = 0; at < patch.length; at += 3)
          for (const px of [patch[at + 1]! + 0.5, patch[at + 2]! - 0.5]) {
            const [x, y] = [px * sx - mx, (patch[at]! + 0.5) * sy - my];
            const [u, v] = [x * cos + y * sin, y * cos - x * sin];
            u0 = Math.min(u0, u);
            u1 = Math.max(u1, u);
            v0 = Math.min(v0, v);
            v1 = Math.max(v1, v);
          }
        const [l, t, u, v] = [u1 - u0 + sx / 2, v1 - v0 + sy / 2, (u0 + u1) / 2, (v0 + v1) / 2];
        const grow = (l * t * 1.6) / (l + t);
        strips.push({
          x: mx + u * cos - v * sin,
          y: my + u * sin + v * cos,
          length: l + grow,
          thickness: t + grow,
          angle,
        });
      }
      return strips;
    },
    async recognise(page, strip, squeeze = 1) {
      const width = Math.max(16, Math.round((48 * squeeze * strip.length) / strip.thickness / 8) * 8);
      const plane = new Float32Array(width * 48);
      const [cos, sin, { data }] = [Math.cos(strip.angle), Math.sin(strip.angle), page];
      for (let row = 0; row < 48; row++)
        for (let column = 0; column < width; column++) {
          const u = ((column + 0.5) / width - 0.5) * strip.length,
            v = ((row + 0.5) / 48 - 0.5) * strip.thickness;
          const x = clamp(strip.x + u * cos - v * sin - 0.5, 0, page.width - 1.001),
            y = clamp(strip.y + u * sin + v * cos - 0.5, 0, page.height - 1.001);
          const at = (y | 0) * page.width + (x | 0),
            fx = x % 1,
            fy = y % 1;
          plane[row * width + column] =
            ((data[at]! * (1 - fx) + data[at + 1]! * fx) * (1 - fy) +
              (data[at + page.width]! * (1 - fx) + data[at + page.width + 1]! * fx) * fy) /
              127.5 -
            1;
        }
      const output = await run(rec, plane, 48, width);
      const [steps, classes, scores] = [output.dims[1]!, output.dims[2]!, output.data as Float32Array];
      const found: { text: string; x: number; confidence: number }[] = [];
      for (let step = 0, last = 0; step < steps; step++) {
        let best = 0;
        for (let c = 1; c < classes; c++) if (scores[step * classes + c]! > scores[step * classes + best]!) best = c;
        const confidence = scores[step * classes + best]!;
        if (best && best !== last)
          found.push({ text: characters[best]!, x: strip.x + ((step + 0.5) / steps - 0.5) * strip.length, confidence });
        else if (best) found.at(-1)!.confidence = Math.max(found.at(-1)!.confidence, confidence);
        last = best;
      }
      const groups: (typeof found)[] = [];
      let previous = -Infinity;
      for (const item of found) {
        if (item.text !== " " && item.x - previous > strip.thickness * 1.6) groups.push([]);
        if (item.text !== " ") previous = item.x;
        groups.at(-1)?.push(item);
      }
      return groups.map((group) => {
        while (group.at(-1)!.text === " ") group.pop();
        const half = (text: string): number => strip.thickness * (text > "\u2e80" ? 0.4 : 0.22);
        const each = (value: (item: (typeof found)[0], at: number) => number): number[] =>
          group.flatMap((item, at) => Array<number>(item.text.length).fill(value(item, at)));
        const lefts = each((item, at) =>
          Math.round(Math.max(item.x - half(item.text), at ? (item.x + group[at - 1]!.x) / 2 : 0)),
        );
        const rights = each((item, at) =>
          Math.round(Math.min(item.x + half(item.text), (item.x + (group[at + 1]?.x ?? Infinity)) / 2)),
        );
        const y = strip.y + ((lefts[0]! + rights.at(-1)!) / 2 - strip.x) * sin;
        const box: Box = [
          lefts[0]!,
          Math.round(y - strip.thickness * 0.4),
          rights.at(-1)!,
          Math.round(y + strip.thickness * 0.4),
        ];
        return {
          text: group.map((item) => item.text).join(""),
          box,
          lefts,
          rights,
          confidence: each((item) => Math.round(item.confidence * 1000) / 1000),
        };
      });
    },
    async close() {
      await det.release();
      await rec.release();
    },
  };
}
