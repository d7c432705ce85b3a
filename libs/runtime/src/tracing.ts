import { type Attributes, context, propagation, ROOT_CONTEXT, SpanStatusCode, trace } from "@opentelemetry/api";

/** The W3C `traceparent` of the work in hand, to store with work that another process will do. */
export function currentTrace(): string | null {
  const carrier: { traceparent?: string } = {};
  propagation.inject(context.active(), carrier);
  return carrier.traceparent ?? null;
}

/** The error's message stays out: it may quote a document. */
export const markSpanFailed = (): void => void trace.getActiveSpan()?.setStatus({ code: SpanStatusCode.ERROR });

/** Runs `work` in a span under a stored trace, or under the active span if `parent` is left out. */
export function inSpan<T>(
  name: string,
  options: { parent?: string | null; attributes?: Attributes },
  work: () => Promise<T>,
): Promise<T> {
  const { parent, attributes } = options;
  const outer = parent === undefined ? context.active() : propagation.extract(ROOT_CONTEXT, { traceparent: parent });
  return trace.getTracer("formwright").startActiveSpan(name, { attributes }, outer, async (span) => {
    try {
      return await work();
    } catch (error) {
      markSpanFailed();
      throw error;
    } finally {
      span.end();
    }
  });
}
