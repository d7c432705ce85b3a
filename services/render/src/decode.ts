import { isUtf8 } from "node:buffer";
import { analyse } from "chardet";

/** What Chinese and Western systems save text as. Short files are mistaken for others too easily. */
const ENCODINGS = /^(UTF-16|GB18030|Big5|windows-1252|ISO-8859-1$)/;
const SAMPLE_BYTES = 64 * 1024;

export function decodeText(bytes: Uint8Array): string {
  const guess = isUtf8(bytes)
    ? undefined
    : analyse(bytes.subarray(0, SAMPLE_BYTES)).find(({ name }) => ENCODINGS.test(name));
  return new TextDecoder(guess?.name).decode(bytes);
}
