// Gives a PP-OCR recogniser a new head, so that it takes lines of any height and returns only each step's winner.
import { type Kernel } from "../onnx/fuse.ts";
import { type Graph, int, ints, intsOf, type Node, nodeOf } from "../onnx/graph.ts";
import { integerProduct } from "../onnx/quantise.ts";
import type { Network } from "./network.ts";
import { handicapsOf } from "./variants.ts";

/** The likeliest character at one position of a line, and the odds that there is none. */
export interface Step {
  text: string;
  odds: number;
  blankOdds: number;
}

export interface Recogniser {
  run(input: Float32Array, width: number): Promise<Step[]>;
}

export interface Classifier {
  /** The product, the sum and the softmax. */
  nodes: Node[];
  /** Inputs by classes. */
  weights: Float32Array;
  bias: Float32Array;
}

/**
 * Copying some 18,000 odds a step out of onnxruntime is slow, and so is its ArgMax, but its ReduceMax is fast. So the
 * classes are laid out in a table, and the maxima of its rows and columns tell where the winner is. The blank has the
 * first row and column to itself.
 */
const COLUMNS = 128;
const NEVER = -1e4;

const rowsFor = (characters: number): number => Math.ceil(characters / (COLUMNS - 1)) + 1;
const cellOf = (character: number): number =>
  (Math.floor(character / (COLUMNS - 1)) + 1) * COLUMNS + (character % (COLUMNS - 1)) + 1;

export function classifierOf(graph: Graph): Classifier | undefined {
  const product = graph.nodes.findLast((node) => node.opType === "MatMul");
  const sum = graph.after(product);
  const softmax = graph.after(sum);
  const [weights, bias] = [graph.floats(product?.input[1]), graph.floats(sum?.input[1])];
  const fits =
    weights &&
    bias &&
    weights.dims[1] === bias.data.length &&
    softmax?.opType === "Softmax" &&
    softmax.output[0] === graph.output;
  return fits ? { nodes: [product!, sum!, softmax], weights: weights.data, bias: bias.data } : undefined;
}

function tableOf({ weights, bias }: Classifier, characters: string[]): Kernel {
  const [cells, inputs] = [rowsFor(characters.length) * COLUMNS, weights.length / bias.length];
  const table = {
    dims: [cells, inputs],
    data: new Float32Array(cells * inputs),
    bias: new Float32Array(cells).fill(NEVER),
  };
  const handicaps = handicapsOf(characters);
  bias.forEach((score, at) => {
    const cell = at === 0 ? 0 : cellOf(at - 1);
    table.bias[cell] = score - (handicaps[at - 1] ?? 0);
    for (let input = 0; input < inputs; input++) table.data[cell * inputs + input] = weights[input * bias.length + at]!;
  });
  return table;
}

/** The backbone ends by averaging the three rows that a line of 48 pixels comes to. */
function poolAllRows(graph: Graph): void {
  const pool = graph.nodes.findLast(
    (node) => node.opType === "AveragePool" && intsOf(node, "kernel_shape").join() === "3,2",
  );
  if (!pool) return;
  const mean = graph.reduction("ReduceMean", pool.input[0]!, 2);
  graph.replace(
    [pool],
    [mean, nodeOf("AveragePool", mean.output, pool.output[0]!, ints("kernel_shape", [1, 2]), ints("strides", [1, 2]))],
  );
}

/** `characters` are the model's classes after the blank. With a `peak`, the head multiplies integers. */
export function replaceHead(graph: Graph, classifier: Classifier, characters: string[], peak: number | null): void {
  const table = tableOf(classifier, characters);
  const nodes: Node[] = [];
  const add = (node: Node): string => (nodes.push(node), node.output[0]!);
  const shaped = (input: string, ...shape: number[]): string =>
    add(nodeOf("Reshape", [input, graph.constant(BigInt64Array.from(shape, BigInt))], graph.freshName()));
  const features = shaped(classifier.nodes[0]!.input[0]!, -1, table.dims[1]!);
  const scores = add(
    peak
      ? integerProduct(graph, features, table, peak)
      : nodeOf(
          "Gemm",
          [features, graph.constant(table.data, table.dims), graph.constant(table.bias)],
          graph.freshName(),
          int("transB", 1),
        ),
  );
  const odds = shaped(add(nodeOf("Softmax", [scores], graph.freshName(), int("axis", 1))), 0, -1, COLUMNS);
  const maxima = [2, 1].map((axis) => shaped(add(graph.reduction("ReduceMax", odds, axis)), 0, -1));
  add(nodeOf("Concat", maxima, graph.output, int("axis", 1)));
  graph.replace(classifier.nodes, nodes);
  poolAllRows(graph);
}

/** The index of the largest value after the first. */
function winnerOf(values: Float32Array): number {
  let best = 1;
  for (let at = 2; at < values.length; at++) if (values[at]! > values[best]!) best = at;
  return best;
}

export function recogniserOf(network: Network, characters: string[]): Recogniser {
  const rows = rowsFor(characters.length);
  return {
    async run(input, width) {
      const maxima = await network.run(input, width);
      return Array.from({ length: maxima.length / (rows + COLUMNS) }, (_, step) => {
        const start = step * (rows + COLUMNS);
        const row = winnerOf(maxima.subarray(start, start + rows));
        const column = winnerOf(maxima.subarray(start + rows, start + rows + COLUMNS));
        return {
          text: characters[(row - 1) * (COLUMNS - 1) + column - 1] ?? " ",
          odds: maxima[start + row]!,
          blankOdds: maxima[start]!,
        };
      });
    },
  };
}
