// Reads a pair of PP-OCR models and checks that they fit together. Needs no onnxruntime.
import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { CodedError } from "@formwright/contracts/failure";
import { Graph } from "../onnx/graph.ts";
import { type Classifier, classifierOf } from "./recogniser.ts";

export interface ModelFiles {
  detector: string;
  recogniser: string;
  /** One character a line; null if the recogniser carries its characters. */
  dictionary: string | null;
}

const faulty = (path: string, fault: string, cause?: unknown): CodedError =>
  new CodedError("invalid_ocr_models", `The OCR model file ${path} ${fault}.`, { cause });

async function graphAt(path: string): Promise<Graph> {
  const bytes = await readFile(path);
  try {
    return new Graph(bytes);
  } catch (cause) {
    throw faulty(path, "is not an ONNX model, or is cut short", cause);
  }
}

const linesOf = (text: string): string[] => text.split(/\r?\n/).filter((line) => line !== "");

/** Turns PaddleOCR's `inference.yml` into a `dict.txt`, which is empty if it lists no characters. */
export async function dictionaryFromYaml(text: string): Promise<string> {
  const { parseDocument } = await import("yaml");
  // Every scalar stays a string: 1, ~ and n are characters here.
  const settings = parseDocument(text, { schema: "failsafe" }).toJS() as {
    PostProcess?: { character_dict?: unknown };
  } | null;
  const listed = settings?.PostProcess?.character_dict;
  return Array.isArray(listed) ? listed.map((character) => `${String(character) || " "}\n`).join("") : "";
}

export async function readDetector({ detector }: ModelFiles): Promise<Graph> {
  const graph = await graphAt(detector);
  if (classifierOf(graph) || !graph.nodes.some(({ opType }) => opType === "Sigmoid"))
    throw faulty(detector, "is not a PP-OCR text detector");
  return graph;
}

/** `characters` has an entry for each of the model's classes after the blank. */
export async function readRecogniser({
  recogniser,
  dictionary,
}: ModelFiles): Promise<{ graph: Graph; classifier: Classifier; characters: string[] }> {
  const graph = await graphAt(recogniser);
  const classifier = classifierOf(graph);
  if (!classifier) throw faulty(recogniser, "is not a PP-OCR text recogniser");
  const listed = dictionary
    ? linesOf(new TextDecoder().decode(await readFile(dictionary)))
    : linesOf(graph.metadata("character") ?? "");
  if (!dictionary && !listed.length) throw faulty(recogniser, "carries no characters, so dict.txt must lie beside it");
  // The last class is the space, which most dictionaries leave out.
  const expected = classifier.bias.length - 2;
  if (listed.length !== expected && !(listed.length === expected + 1 && listed.at(-1) === " ")) {
    throw faulty(
      dictionary ?? recogniser,
      `lists ${listed.length} characters, but ${basename(recogniser)} tells ${expected} apart`,
    );
  }
  return { graph, classifier, characters: [...listed.slice(0, expected), " "] };
}
