import { z } from "zod";

export const failureSchema = z.object({ code: z.string(), stage: z.string(), message: z.string() });
export type Failure = z.infer<typeof failureSchema>;

/** An outcome that trying again cannot change, such as a bad document. Any other error is retried. */
export class CodedError extends Error {
  readonly code: string;

  /** The message is shown to users and logged, so it names the cause and quotes no document text. */
  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
