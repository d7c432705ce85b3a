import type { Readable } from "node:stream";

/** Keys are paths with `/`, made only of ids and digests. A reader sees a whole blob or none. */
export interface Blobs {
  /** A `durable` blob has reached the disk when this resolves; the others can be made again. */
  put(key: string, body: Uint8Array | string | Readable, options?: { durable: boolean }): Promise<void>;
  get(key: string): Promise<Buffer | null>;
  stream(key: string): Promise<Readable | null>;
  move(from: string, to: string): Promise<void>;
  /** Removes every blob whose key starts with `prefix/`. */
  removeAll(prefix: string): Promise<void>;
  /** Of those, removes the ones that were begun before `time`, even if they were never finished. */
  removeBegunBefore(prefix: string, time: Date): Promise<void>;
  /** Fails if the store cannot be reached. */
  ping(): Promise<void>;
}
