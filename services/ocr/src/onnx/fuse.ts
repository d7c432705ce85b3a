// Rewrites that keep a model's results. Each leaves alone what it does not recognise.
import { attributeOf, float, type Floats, type Graph, int, intsOf, type Node, nodeOf } from "./graph.ts";

/** `x * scale + shift`, with one entry for all channels or one for each. */
interface Affine {
  scale: ArrayLike<number>;
  shift: ArrayLike<number>;
}

const entry = (values: ArrayLike<number>, channel: number): number => values[values.length === 1 ? 0 : channel]!;

const operandOf = (graph: Graph, node: Node): Floats | undefined =>
  graph.floats(node.input[1]) ?? (node.opType === "Div" ? undefined : graph.floats(node.input[0]));

function affineOf(graph: Graph, node: Node | undefined): Affine | undefined {
  if (node?.opType === "BatchNormalization") {
    const [gain, bias, mean, variance] = node.input.slice(1).map((name) => graph.floats(name)?.data);
    if (!gain || !bias || !mean || !variance) return undefined;
    const epsilon = attributeOf(node, "epsilon")?.f ?? 1e-5;
    const scale = gain.map((value, at) => value / Math.sqrt(variance[at]! + epsilon));
    return { scale, shift: bias.map((value, at) => value - mean[at]! * scale[at]!) };
  }
  if (node?.opType !== "Mul" && node?.opType !== "Add") return undefined;
  const operand = operandOf(graph, node);
  if (!operand || (operand.data.length > 1 && operand.dims.at(-3) !== operand.data.length)) return undefined;
  return node.opType === "Mul" ? { scale: operand.data, shift: [0] } : { scale: [1], shift: operand.data };
}

export interface Kernel extends Floats {
  bias: Float32Array;
}

export function kernelOf(graph: Graph, node: Node | undefined): Kernel | undefined {
  const weights = node?.opType === "Conv" ? graph.floats(node.input[1]) : undefined;
  if (weights?.dims.length !== 4) return undefined;
  const bias = node!.input[2] ? graph.floats(node!.input[2])?.data : new Float32Array(weights.dims[0]!);
  return bias && { ...weights, bias };
}

const setKernel = (graph: Graph, conv: Node, { data, dims, bias }: Kernel): void => {
  conv.input = [conv.input[0]!, graph.constant(data, dims), graph.constant(bias)];
};

const isGrouped = (conv: Node): boolean => (attributeOf(conv, "group")?.i ?? 1n) > 1n;

/** Whether a convolution is a matrix product at each pixel. */
export const isPointwise = (conv: Node, { dims }: Kernel): boolean =>
  dims[2]! * dims[3]! === 1 &&
  !isGrouped(conv) &&
  intsOf(conv, "strides").every((stride) => stride === 1) &&
  intsOf(conv, "pads").every((pad) => pad === 0);

/** Finds a chain of nodes that starts at `first`; a number is the constant that the node must take. */
function chainAt(graph: Graph, first: Node, steps: [opType: string, operand?: number][]): Node[] | undefined {
  const chain: Node[] = [];
  for (const [opType, operand] of steps) {
    const node = chain.length ? graph.after(chain.at(-1)) : first;
    if (node?.opType !== opType) return undefined;
    const given = operandOf(graph, node)?.data;
    if (operand !== undefined && !(given?.length === 1 && Math.abs(given[0]! - operand) < 1e-4)) return undefined;
    chain.push(node);
  }
  return chain;
}

function clipBounds(graph: Graph, clip: Node): string {
  return ["min", "max"]
    .map((name, at) => attributeOf(clip, name)?.f ?? graph.floats(clip.input[at + 1])?.data[0])
    .join();
}

/** Paddle exports each activation as four or five passes over memory. */
function fuseActivations(graph: Graph): void {
  for (const node of graph.nodes) {
    const x = node.input[0]!;
    const gelu = chainAt(graph, node, [["Div", Math.SQRT2], ["Erf"], ["Add", 1], ["Mul"], ["Mul", 0.5]]);
    if (gelu?.[3]!.input.includes(x)) graph.replace(gelu, [nodeOf("Gelu", [x], gelu[4]!.output[0]!)]);
    const swish = chainAt(graph, node, [["Add", 3], ["Clip"], ["Mul"], ["Div", 6]]);
    if (swish?.[2]!.input.includes(x) && clipBounds(graph, swish[1]!) === "0,6") {
      const gate = nodeOf("HardSigmoid", [x], graph.freshName(), float("alpha", 1 / 6), float("beta", 0.5));
      graph.replace(swish, [gate, nodeOf("Mul", [x, gate.output[0]!], swish[3]!.output[0]!)]);
    }
    // onnxruntime pools in its blocked layout, but has to reorder for a mean.
    if (
      node.opType === "ReduceMean" &&
      intsOf(node, "axes").join() === "2,3" &&
      attributeOf(node, "keepdims")?.i !== 0n
    ) {
      graph.replace([node], [nodeOf("GlobalAveragePool", [x], node.output[0]!)]);
    }
  }
}

function foldIntoEarlierConv(graph: Graph, conv: Node): void {
  const kernel = kernelOf(graph, conv);
  if (!kernel) return;
  const { data, bias } = kernel;
  const size = data.length / bias.length;
  for (let next, affine; (affine = affineOf(graph, (next = graph.after(conv))));) {
    for (let channel = 0; channel < bias.length; channel++) {
      const scale = entry(affine.scale, channel);
      if (scale !== 1) for (let at = channel * size; at < (channel + 1) * size; at++) data[at]! *= scale;
      bias[channel] = bias[channel]! * scale + entry(affine.shift, channel);
    }
    conv.output = next!.output;
    graph.replace([next!], []);
  }
  setKernel(graph, conv, kernel);
}

/** A shift cannot pass into a padded convolution, whose border would not get it; a scale can. */
function foldIntoLaterConv(graph: Graph, node: Node): void {
  const affine = node.opType === "BatchNormalization" ? undefined : affineOf(graph, node);
  if (affine?.scale.length !== 1 || affine.shift.length !== 1) return;
  const [scale, shift, next] = [affine.scale[0]!, affine.shift[0]!, graph.after(node)];
  const kernel = kernelOf(graph, next);
  const source = node.input.find((name) => !graph.floats(name))!;
  if (kernel && (shift === 0 || isPointwise(next!, kernel))) {
    const size = kernel.data.length / kernel.bias.length;
    for (let at = 0; at < kernel.data.length; at++) {
      kernel.bias[Math.floor(at / size)]! += kernel.data[at]! * shift;
      kernel.data[at]! *= scale;
    }
    next!.input[0] = source;
    setKernel(graph, next!, kernel);
    graph.replace([node], []);
  }
}

export function fuse(graph: Graph): void {
  fuseActivations(graph);
  for (const node of graph.nodes) foldIntoEarlierConv(graph, node);
  for (const node of graph.nodes.toReversed()) foldIntoLaterConv(graph, node);
}

/** Makes a model take one grey plane for three equal ones. */
export function takeGrey(graph: Graph): void {
  const [conv, ...others] = graph.readersOf(graph.input);
  const kernel = kernelOf(graph, conv);
  if (!kernel || others.length || isGrouped(conv!)) {
    const colour = graph.freshName();
    for (const node of graph.nodes) node.input = node.input.map((name) => (name === graph.input ? colour : name));
    graph.nodes.unshift(nodeOf("Concat", [graph.input, graph.input, graph.input], colour, int("axis", 1)));
    return;
  }
  const [outputs, channels, rows, columns] = kernel.dims as [number, number, number, number];
  const area = rows * columns;
  const data = new Float32Array(outputs * area);
  kernel.data.forEach((weight, at) => (data[Math.floor(at / (channels * area)) * area + (at % area)]! += weight));
  setKernel(graph, conv!, { data, dims: [outputs, 1, rows, columns], bias: kernel.bias });
}
