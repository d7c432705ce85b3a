import { CodedError } from "@formwright/contracts/failure";
import { trace } from "@opentelemetry/api";
import { destination, type Logger, pino } from "pino";

export type Log = Logger;

/** Libraries quote their input in error messages, so only coded and system errors keep theirs. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  return {
    type: error.constructor.name,
    code: "code" in error ? error.code : undefined,
    message: error instanceof CodedError || "syscall" in error ? error.message : undefined,
    stack: error.stack?.split("\n").filter((line) => /^ {4}at .*:\d+:\d+\)?$/.test(line)),
  };
}

/** JSON lines on standard error. Log an error as `{ err }`, with a fixed message. */
export function createLog(level: string): Log {
  const mixin = (): object => ({ trace_id: trace.getActiveSpan()?.spanContext().traceId });
  // At the debug level a developer asks to see whole errors, whatever they quote.
  const serializers = level === "debug" ? undefined : { err: describeError };
  return pino({ level, mixin, ...(serializers && { serializers }) }, destination({ dest: 2, sync: true }));
}
