import { FULL_PEAK, overflowProbe, PROBE_WIDTH, SAFE_PEAK } from "../onnx/quantise.ts";

// Otherwise onnxruntime reports to its makers, and leaves files behind. It reads this as it loads.
process.env.ORT_DISABLE_TELEMETRY = "1";
const { InferenceSession, Tensor } = await import("onnxruntime-node");

export interface Network {
  /** Takes grey rows of `width` values, from -1 for black to 1 for white. */
  run(input: Float32Array, width: number): Promise<Float32Array>;
  close(): Promise<void>;
}

export async function openNetwork(model: Uint8Array, provider: string): Promise<Network> {
  const session = await InferenceSession.create(model, {
    executionProviders: [provider],
    intraOpNumThreads: 1,
    interOpNumThreads: 1,
    // No two inputs have the same size, so plans would pile up, and an arena would keep its largest size for good.
    enableMemPattern: false,
    enableCpuMemArena: false,
    logSeverityLevel: 4,
  });
  return {
    async run(input, width) {
      const results = await session.run({
        [session.inputNames[0]!]: new Tensor(input, [1, 1, input.length / width, width]),
      });
      return results[session.outputNames[0]!]!.data as Float32Array;
    },
    close: () => session.release(),
  };
}

/** The largest integer weight that this CPU multiplies without overflow. */
export async function weightPeak(): Promise<number> {
  const probe = await openNetwork(overflowProbe(), "cpu");
  const [result] = await probe.run(new Float32Array(PROBE_WIDTH).fill(1), PROBE_WIDTH);
  await probe.close();
  return Math.abs(result! - 1) < 0.01 ? FULL_PEAK : SAFE_PEAK;
}
