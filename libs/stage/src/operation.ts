import type { Failure } from "@formwright/contracts/failure";

export const queueNames = [
  "orchestrator",
  "render",
  "ocr",
  "table-detect",
  "map",
  "model",
  "verify",
  "webhook",
  "deliver",
] as const;
export type QueueName = (typeof queueNames)[number];

/** A kind of task. Input and output are JSON; they are kept in Postgres and never pass through a queue. */
export interface Operation<Input, Output> {
  queue: QueueName;
  name: string;
  /** Never set: it only carries the types. */
  types?: { input: Input; output: Output };
}

export const defineOperation = <Input, Output = null>(queue: QueueName, name: string): Operation<Input, Output> => ({
  queue,
  name,
});

export type Outcome<Output> = { output: Output } | { failure: Failure };
