import { CodedError } from "@formwright/contracts/failure";

/** Something that the work needs is away or busy. The task is tried again after the delay, as often as this is thrown. */
export class RetryLater extends Error {
  readonly delayMs: number;

  constructor(delayMs: number, options?: ErrorOptions) {
    super(`Try again in ${delayMs} ms.`, options);
    this.delayMs = delayMs;
  }
}

/** A child process died, or a store refused. That may not be the document's fault, so the task gets a few more tries. */
export class Setback extends CodedError {}
