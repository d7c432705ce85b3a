// Bounds what one step of pdf.js may unpack and draw. It passes over errors in a page, so a refusal is kept for the end.
import { brotliDecompressSync, inflateSync } from "node:zlib";
import type { CodedError } from "@formwright/contracts/failure";
import { defaultLimits, type Limits } from "@formwright/contracts/limits";
import { tooComplex, unpacksTooLarge } from "../refusals.ts";
import { MOST_OPERATIONS } from "../vector/frame.ts";
import { internals } from "./internals.ts";

let budget: { limits: Limits; operations: number; unpacked: number; refusal?: CodedError; hasSkipped?: boolean } = {
  limits: defaultLimits,
  operations: 0,
  unpacked: 0,
};
let lastStep: Promise<unknown> = Promise.resolve();

/** Steps run one at a time, as they would anyway in one thread, so that each has the budget to itself. */
export function withinBudget<T>(limits: Limits, work: () => Promise<T>): Promise<T> {
  const step = lastStep.then(() => {
    budget = { limits, operations: 0, unpacked: 0 };
    return work().finally(() => budget.refusal && Promise.reject(budget.refusal));
  });
  lastStep = step.catch(() => {});
  return step;
}

export function refuse(refusal: CodedError): never {
  throw (budget.refusal ??= refusal);
}

export const currentLimits = (): Limits => budget.limits;

/** Whether pdf.js has passed over content that it could not parse, during this step. */
export const hasSkippedContent = (): boolean => budget.hasSkipped === true;

const SKIPPED =
  /^(getOperatorList - ignoring (XObject|errors)|getContentStream|Invalid stream|Image dim|Unknown command)/;
internals.onWarning((message) => void (budget.hasSkipped ||= SKIPPED.test(message)));

function spend(bytes: number): void {
  if ((budget.unpacked += bytes) > budget.limits.unzippedBytes) refuse(unpacksTooLarge(budget.limits));
}

const operatorList = internals.OperatorList.prototype;
const stream = internals.DecodeStream.prototype;
const { addOp } = operatorList;
const { ensureBuffer } = stream;

operatorList.addOp = function (operator, args) {
  if (++budget.operations > MOST_OPERATIONS) refuse(tooComplex());
  addOp.call(this, operator, args);
};

stream.ensureBuffer = function (length) {
  // The buffer doubles as it grows.
  if (length > this.buffer.length) spend(Math.max(length - this.buffer.length, this.buffer.length));
  return ensureBuffer.call(this, length);
};

stream.asyncGetBytesFromDecompressionStream = async function (format) {
  this.stream.reset();
  const compressed = (this.stream.isAsync && (await this.stream.asyncGetBytes())) || this.stream.getBytes();
  const maxOutputLength = Math.max(budget.limits.unzippedBytes - budget.unpacked, 1);
  let bytes: Buffer;
  try {
    bytes = (format === "brotli" ? brotliDecompressSync : inflateSync)(compressed, { maxOutputLength });
  } catch (error) {
    if (error instanceof RangeError) spend(Infinity);
    // pdf.js's own decoder saves what it can of a damaged stream.
    return { decompressed: null, compressed };
  }
  spend(bytes.length);
  // A copy, since pdf.js takes a small result's whole shared buffer for its own.
  return { decompressed: new Uint8Array(bytes), compressed };
};
