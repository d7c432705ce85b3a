// What a kind of target must give the one state machine that all of them share.
import { CodedError, type Failure } from "@formwright/contracts/failure";
import type { Guard } from "@formwright/egress/guard";
import type { Environment } from "@formwright/runtime/settings";
import { z } from "zod";
import { mappingSchema } from "../mapping.ts";
import type { Parcel, PathOf } from "../parcel.ts";

const DAY_MS = 86_400_000;

export const commonShape = {
  title: z.string().max(200).optional(),
  timeout_ms: z.int().min(1).max(300_000).default(10_000).describe("For each request."),
  idempotent: z.boolean().optional().describe("The target makes one record however often it is sent the same key."),
  settle_ms: z
    .int()
    .min(0)
    .max(7 * DAY_MS)
    .optional()
    .describe("How long after a request has ended its record may still appear."),
  mapping: mappingSchema.optional(),
  form_mappings: z.record(z.string(), mappingSchema).optional().describe("For these forms, instead of `mapping`."),
};

export const urlSchema = z.string().min(1).max(2000);
export const secretNote = "Stored encrypted and shown as null. Send null to keep a stored value.";

/** Only `created` and `rejected` are definite. `later` means that the target surely did nothing. */
export type Sent =
  | { outcome: "created"; id: string | null }
  | { outcome: "rejected"; failure: Failure; reply?: string; mayExist?: boolean }
  | { outcome: "later"; failure: Failure; delayMs?: number }
  | { outcome: "unknown"; failure: Failure };

export interface Found {
  id: string;
  /** As much of the record as the list shows. */
  record: unknown;
}

/** A failure that names its own step. */
export class StepError extends CodedError {
  readonly stage: string;

  constructor(stage: string, code: string, message: string, options?: ErrorOptions) {
    super(code, message, options);
    this.stage = stage;
  }
}

export const failureOf = (error: CodedError, stage: string): Failure => ({
  code: error.code,
  stage: error instanceof StepError ? error.stage : stage,
  message: error.message,
});

/** What cannot be fetched throws: it is never an empty list or a missing record. */
export interface Connector {
  /** Awaits `beforeSend` just before the one request that can make a record. */
  create(parcel: Parcel, beforeSend: () => Promise<void>): Promise<Sent>;
  find?(parcel: Parcel): Promise<Found[]>;
  /** Null if the target says that it has no such record. */
  read?(id: string, parcel: Parcel): Promise<unknown>;
  attach?(id: string, file: File, key: string): Promise<Sent>;
  close?(): Promise<void>;
}

export interface Surroundings {
  env: Environment;
  guard: Guard;
  secrets: Record<string, string>;
  signal: AbortSignal;
  keepScreenshot(step: string, jpeg: Uint8Array): Promise<void>;
}

export interface Traits {
  /** Where a record goes, first, and every other address. */
  urls: [string, ...string[]];
  /** The names of the fields that `find` matches on; none if it goes by the key, and null if there is no `find`. */
  match: string[] | null;
  /** How many sends may be ahead of the last one that was answered. */
  concurrency: number;
  attaches: boolean;
  /** The plain `{idempotency_key, fields, slots}` means nothing to it. */
  needsMapping?: boolean;
}

export interface TargetKind<Definition> {
  schema: z.ZodObject & z.ZodType<Definition>;
  /** The property whose values are secret. */
  secretsAt: keyof Definition & string;
  pathOf: PathOf;
  traits(definition: Definition): Traits;
  /** Names an account that may have only one session at a time. */
  account?(definition: Definition, secrets: Record<string, string>): string;
  connect(definition: Definition, surroundings: Surroundings): Promise<Connector>;
}
