// Runs a model's matrix products in 8-bit integers. The range of the activations is taken anew on each run, so no
// calibration data is needed, and everything between the products stays in floating point.
import { isPointwise, type Kernel, kernelOf } from "./fuse.ts";
import { Graph, ints, type Node, nodeOf } from "./graph.ts";

/** Below this many weights, converting the activations costs more than integers save. */
const MIN_WEIGHTS = 8000;
export const FULL_PEAK = 127;
/** x86 CPUs without VNNI add pairs of products in 16 bits, which larger weights would overflow. */
export const SAFE_PEAK = 64;
export const PROBE_WIDTH = 64;
const ELEMENTWISE = new Set(["Gelu", "Relu", "HardSigmoid", "Sigmoid", "Add", "Mul"]);

/** `data` holds the weights of one output after another. Each output gets a scale that takes its largest to `peak`. */
export function integerProduct(
  graph: Graph,
  input: string,
  { data, bias }: Pick<Kernel, "data" | "bias">,
  peak: number,
): Node {
  const outputs = bias.length;
  const inputs = data.length / outputs;
  const [integers, scales] = [new Int8Array(data.length), new Float32Array(outputs)];
  for (let output = 0; output < outputs; output++) {
    const first = output * inputs;
    let largest = 1e-20;
    for (let at = first; at < first + inputs; at++) largest = Math.max(largest, Math.abs(data[at]!));
    scales[output] = largest / peak;
    const factor = peak / largest;
    for (let at = 0; at < inputs; at++) integers[at * outputs + output] = Math.floor(data[first + at]! * factor + 0.5);
  }
  const constants = [graph.constant(integers, [inputs, outputs]), graph.constant(scales), "", graph.constant(bias)];
  return nodeOf("DynamicQuantizeMatMul", [input, ...constants], graph.freshName());
}

export function quantiseConvolutions(graph: Graph, peak: number): void {
  const nodes: Node[] = [];
  /** A product wants the channels last. This names the twins in that order of the tensors that have one. */
  const twins = new Map<string, string>();
  const onlyTwin = new Set<string>();
  const twinOf = (name: string): string => {
    if (graph.floats(name)) return name;
    if (!twins.has(name)) {
      twins.set(name, graph.freshName());
      nodes.push(nodeOf("Transpose", [name], twins.get(name)!, ints("perm", [0, 2, 3, 1])));
    }
    return twins.get(name)!;
  };
  const restore = (name: string): void => {
    if (onlyTwin.delete(name)) nodes.push(nodeOf("Transpose", [twins.get(name)!], name, ints("perm", [0, 3, 1, 2])));
  };
  const addTwin = (node: Node, twin: Node): void => {
    nodes.push(twin);
    twins.set(node.output[0]!, twin.output[0]!);
    onlyTwin.add(node.output[0]!);
  };
  /** Tensors with one value a channel, which are too small to be worth it. */
  const pooled = new Set<string>();
  for (const node of graph.nodes) {
    if (node.opType === "GlobalAveragePool" || node.input.every((name) => pooled.has(name) || graph.floats(name)))
      pooled.add(node.output[0]!);
    const kernel = kernelOf(graph, node);
    if (kernel && isPointwise(node, kernel) && kernel.data.length >= MIN_WEIGHTS && !pooled.has(node.output[0]!)) {
      addTwin(node, integerProduct(graph, twinOf(node.input[0]!), kernel, peak));
    } else if (
      ELEMENTWISE.has(node.opType) &&
      node.input.some((name) => onlyTwin.has(name)) &&
      node.input.every((name) => twins.has(name) || graph.floats(name)?.data.length === 1)
    ) {
      addTwin(node, { ...node, input: node.input.map(twinOf), output: [graph.freshName()] });
    } else {
      node.input.forEach(restore);
      nodes.push(node);
    }
  }
  restore(graph.output);
  graph.nodes = nodes;
}

/** A model of one product, whose result is 1 unless the CPU's sums of two products overflow 16 bits. */
export function overflowProbe(): Uint8Array {
  const graph = new Graph();
  const kernel = { data: new Float32Array(PROBE_WIDTH).fill(1 / PROBE_WIDTH), bias: new Float32Array(1) };
  graph.nodes = [{ ...integerProduct(graph, graph.input, kernel, FULL_PEAK), output: [graph.output] }];
  return graph.encode();
}
