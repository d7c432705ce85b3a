/** A value as its JSON's bytes. Only the child process that works on it pays for parsing it. */
export type Packed<T> = Uint8Array & {
  /** Never set: it only carries the type. */
  holds?: T;
};

export const pack = <T>(value: T): Packed<T> => Buffer.from(JSON.stringify(value));
export const unpack = <T>(packed: Packed<T>): T => JSON.parse(new TextDecoder().decode(packed));
