import type { RequestListener } from "node:http";
import type { Environment } from "./settings.ts";

export interface Telemetry {
  /** Answers a Prometheus scrape. */
  scrape: RequestListener;
  /** Sends the spans that are still held. */
  stop(): Promise<void>;
}

const exportsTraces = (env: Environment): boolean =>
  Boolean(env.OTEL_EXPORTER_OTLP_ENDPOINT || env.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT || env.OTEL_TRACES_EXPORTER);

/** Null if nothing would see it. The SDK reads the `OTEL_*` settings itself, and sends nothing unless they say where. */
export async function startTelemetry(env: Environment, service: string): Promise<Telemetry | null> {
  if (!exportsTraces(env) && !env.FORMWRIGHT_OPS_PORT) return null;
  const [{ NodeSDK }, { PrometheusExporter }] = await Promise.all([
    import("@opentelemetry/sdk-node"),
    import("@opentelemetry/exporter-prometheus"),
  ]);
  const prometheus = new PrometheusExporter({ preventServerStart: true, withoutScopeInfo: true });
  const sdk = new NodeSDK({
    serviceName: env.OTEL_SERVICE_NAME || service,
    metricReaders: [prometheus],
    logRecordProcessors: [],
    // The process detector would export the command line, which may hold a password.
    resourceDetectors: [(await import("@opentelemetry/resources")).envDetector],
    ...(!exportsTraces(env) && { spanProcessors: [] }),
  });
  sdk.start();
  return {
    scrape: (request, response) => prometheus.getMetricsRequestHandler(request, response),
    stop: () => sdk.shutdown().catch(() => {}),
  };
}
