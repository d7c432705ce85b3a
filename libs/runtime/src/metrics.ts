// Every metric, by its name in Prometheus. No label names a tenant, so their number stays small.
import { type Attributes, metrics } from "@opentelemetry/api";

const COUNTERS = {
  formwright_runs_total: "Runs that ended, by status.",
  formwright_pages_total: "Pages, by the work done on them: read, and OCR among those.",
  formwright_model_tokens_total: "Model tokens, by direction.",
  formwright_fields_total: "Fields and slots of ended runs, by state.",
};

const GAUGES = {
  formwright_queue_depth: "Tasks that are due or in hand, by queue.",
  formwright_queue_age_seconds: "How long the oldest of those tasks has been owed, by queue.",
  formwright_runs_waiting: "Runs that wait for a place among their tenant's.",
};

const SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120];

// Instruments are looked up at each use: one made before the SDK has started would stay mute.
const meter = (): ReturnType<typeof metrics.getMeter> => metrics.getMeter("formwright");

export function count(name: keyof typeof COUNTERS, amount: number, attributes: Attributes): void {
  meter().createCounter(name, { description: COUNTERS[name] }).add(amount, attributes);
}

export function timeTask(seconds: number, attributes: Attributes): void {
  const options = {
    description: "Time spent on a task, by operation and ending.",
    advice: { explicitBucketBoundaries: SECONDS },
  };
  meter().createHistogram("formwright_task_seconds", options).record(seconds, attributes);
}

/** `measure` runs at each scrape. */
export function gauge(
  name: keyof typeof GAUGES,
  measure: () => Promise<[value: number, attributes: Attributes][]>,
): void {
  meter()
    .createObservableGauge(name, { description: GAUGES[name] })
    .addCallback(async (result) => {
      for (const [value, attributes] of await measure()) result.observe(value, attributes);
    });
}
