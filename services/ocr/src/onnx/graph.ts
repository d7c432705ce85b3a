// An ONNX model in a form that is easy to rewrite.
import { create, fromBinary, toBinary } from "@bufbuild/protobuf";
import {
  type AttributeProto,
  AttributeProto_AttributeType as AttributeType,
  AttributeProtoSchema,
  type ModelProto,
  ModelProtoSchema,
  type NodeProto,
  NodeProtoSchema,
  TensorProto_DataType as DataType,
  type TensorProto,
  TensorProtoSchema,
} from "onnx-buf";

export type Node = NodeProto;
export interface Floats {
  dims: number[];
  data: Float32Array;
}

/** onnxruntime's own operators. */
const CONTRIB = "com.microsoft";
const CONTRIB_OPERATORS = new Set(["Gelu", "DynamicQuantizeMatMul"]);

const EMPTY_MODEL = {
  irVersion: 8n,
  opsetImport: [{ version: 13n }],
  graph: { name: "new", input: [{ name: "x" }], output: [{ name: "y" }] },
};

export const attributeOf = (node: Node, name: string): AttributeProto | undefined =>
  node.attribute.find((attribute) => attribute.name === name);

export const intsOf = (node: Node, name: string): number[] => attributeOf(node, name)?.ints.map(Number) ?? [];

export const ints = (name: string, values: number[]): AttributeProto =>
  create(AttributeProtoSchema, { name, type: AttributeType.INTS, ints: values.map(BigInt) });
export const int = (name: string, value: number): AttributeProto =>
  create(AttributeProtoSchema, { name, type: AttributeType.INT, i: BigInt(value) });
export const float = (name: string, f: number): AttributeProto =>
  create(AttributeProtoSchema, { name, type: AttributeType.FLOAT, f });

export const nodeOf = (opType: string, input: string[], output: string, ...attribute: AttributeProto[]): Node =>
  create(NodeProtoSchema, {
    opType,
    input,
    output: [output],
    attribute,
    domain: CONTRIB_OPERATORS.has(opType) ? CONTRIB : "",
  });

export class Graph {
  /** In running order, without constants. */
  nodes: Node[] = [];
  readonly input: string;
  readonly output: string;
  readonly #model: ModelProto;
  readonly #constants = new Map<string, TensorProto>();
  #names = 0;

  /** Without `bytes`, a model with no nodes yet. */
  constructor(bytes?: Uint8Array) {
    this.#model = bytes ? fromBinary(ModelProtoSchema, bytes) : create(ModelProtoSchema, EMPTY_MODEL);
    const { initializer, node: nodes, input, output } = this.#model.graph!;
    for (const tensor of initializer) this.#constants.set(tensor.name, tensor);
    this.input = input.find(({ name }) => !this.#constants.has(name))!.name;
    this.output = output[0]!.name;
    const aliases = new Map<string, string>();
    for (const node of nodes) {
      const result = node.output[0]!;
      node.input = node.input.map((name) => aliases.get(name) ?? name);
      const value = node.opType === "Constant" && attributeOf(node, "value")?.t;
      if (value) this.#constants.set(result, { ...value, name: result });
      else if (node.opType === "Identity" && result !== this.output) aliases.set(result, node.input[0]!);
      else this.nodes.push(node);
    }
  }

  metadata(key: string): string | undefined {
    return this.#model.metadataProps.find((entry) => entry.key === key)?.value;
  }

  freshName(): string {
    return `formwright.${this.#names++}`;
  }

  /** A copy of the constant called `name`, if it is one and holds floats. */
  floats(name: string | undefined): Floats | undefined {
    const tensor = this.#constants.get(name ?? "");
    if (tensor?.dataType !== DataType.FLOAT) return undefined;
    const { rawData, floatData, dims } = tensor;
    const data = rawData.length ? new Float32Array(new Uint8Array(rawData).buffer) : Float32Array.from(floatData);
    return { dims: dims.map(Number), data };
  }

  /** Adds a constant and returns its name. */
  constant(data: Float32Array | Int8Array | BigInt64Array, dims = [data.length]): string {
    const name = this.freshName();
    const dataType =
      data instanceof Float32Array ? DataType.FLOAT : data instanceof Int8Array ? DataType.INT8 : DataType.INT64;
    const rawData = new Uint8Array(data.buffer as ArrayBuffer, data.byteOffset, data.byteLength);
    this.#constants.set(name, create(TensorProtoSchema, { name, dataType, dims: dims.map(BigInt), rawData }));
    return name;
  }

  /** A reduction over one axis, which stays. From opset 18 on, the axes are an input. */
  reduction(opType: string, input: string, axis: number, output = this.freshName()): Node {
    const opset = this.#model.opsetImport.find(({ domain }) => domain === "" || domain === "ai.onnx")!.version;
    return opset < 18n
      ? nodeOf(opType, [input], output, ints("axes", [axis]))
      : nodeOf(opType, [input, this.constant(BigInt64Array.of(BigInt(axis)))], output);
  }

  readersOf(name: string): Node[] {
    return this.nodes.filter((node) => node.input.includes(name));
  }

  /** The node that reads `node`'s result, if there is exactly one. */
  after(node: Node | undefined): Node | undefined {
    const readers = node ? this.readersOf(node.output[0]!) : [];
    return readers.length === 1 ? readers[0] : undefined;
  }

  /** Puts `others` where the last of `nodes` stood, and drops the rest. */
  replace(nodes: Node[], others: Node[]): void {
    this.nodes = this.nodes.flatMap((node) => (node === nodes.at(-1) ? others : nodes.includes(node) ? [] : node));
  }

  /** Shapes are left for onnxruntime to infer, since rewriting changes them. */
  encode(): Uint8Array {
    const used = new Set(this.nodes.flatMap((node) => node.input));
    const type = { value: { case: "tensorType", value: { elemType: DataType.FLOAT } } } as const;
    const dim = ["batch", "channels", "height", "width"].map(
      (value) => ({ value: { case: "dimParam", value } }) as const,
    );
    const { opsetImport, graph } = this.#model;
    const model = create(ModelProtoSchema, {
      irVersion: this.#model.irVersion,
      opsetImport: [...opsetImport.filter(({ domain }) => domain !== CONTRIB), { domain: CONTRIB, version: 1n }],
      graph: {
        name: graph!.name,
        node: this.nodes,
        initializer: [...this.#constants.values()].filter(({ name }) => used.has(name)),
        input: [
          { name: this.input, type: { value: { ...type.value, value: { ...type.value.value, shape: { dim } } } } },
        ],
        output: [{ name: this.output }],
      },
    });
    return toBinary(ModelProtoSchema, model);
  }
}
