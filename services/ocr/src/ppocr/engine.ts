import { CodedError, messageOf } from "@formwright/contracts/failure";
import type { PpocrChoice } from "../choose-engine.ts";
import type { Engine, Pass } from "../engine.ts";
import { fuse, takeGrey } from "../onnx/fuse.ts";
import type { Graph } from "../onnx/graph.ts";
import { quantiseConvolutions } from "../onnx/quantise.ts";
import { detect } from "./detect.ts";
import { readDetector, readRecogniser } from "./models.ts";
import { type Network, openNetwork, weightPeak } from "./network.ts";
import { type Fit, recognise } from "./recognise.ts";
import { type Recogniser, recogniserOf, replaceHead } from "./recogniser.ts";

/** The networks were trained on lines 48 pixels high, a third of that margin. The quick fit does without the margin. */
const FITS: Record<Pass, Fit> = {
  quick: { height: 32, textHeight: 26, squeeze: 1, minPitch: 16 },
  careful: { height: 48, textHeight: 36, squeeze: 1, minPitch: 18 },
  witness: { height: 40, textHeight: 30, squeeze: 1.3, minPitch: 20 },
};

async function openTuned(graph: Graph, provider: string, peak: number | null): Promise<Network> {
  fuse(graph);
  takeGrey(graph);
  if (peak) quantiseConvolutions(graph, peak);
  try {
    return await openNetwork(graph.encode(), provider);
  } catch (cause) {
    throw new CodedError(
      "ocr_unavailable",
      `onnxruntime cannot run the OCR models on the provider "${provider}": ${messageOf(cause)}`,
      { cause },
    );
  }
}

async function openRecogniser(choice: PpocrChoice, peak: number | null): Promise<Recogniser & Pick<Network, "close">> {
  const { graph, classifier, characters } = await readRecogniser(choice);
  replaceHead(graph, classifier, characters, peak);
  const network = await openTuned(graph, choice.provider, peak);
  return { ...recogniserOf(network, characters), close: () => network.close() };
}

export async function openPpocr(choice: PpocrChoice): Promise<Engine> {
  const peak = choice.precision === "int8" ? await weightPeak() : null;
  const recogniser = await openRecogniser(choice, peak);
  const detector = await openTuned(await readDetector(choice), choice.provider, peak);
  return {
    detect: (page, ink) => detect(detector, page, ink.textSize),
    recognise: (line, pass) => recognise(recogniser, line, FITS[pass]),
    async close() {
      await detector.close();
      await recogniser.close();
    },
  };
}
