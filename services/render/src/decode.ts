import { isUtf8 } from "node:buffer";
import { analyse } from "chardet";

/** What Chinese and Western systems save text as, likeliest first. Short files are mistaken for others too easily. */
const ENCODINGS = ["UTF-16LE", "UTF-16BE", "GB18030", "Big5", "windows-1252", "ISO-8859-1"];
const SAMPLE_BYTES = 64 * 1024;

export function decodeText(bytes: Uint8Array): string {
  const [guess] = (isUtf8(bytes) ? [] : analyse(bytes.subarray(0, SAMPLE_BYTES)))
    .filter(({ name }) => ENCODINGS.includes(name))
    .sort((a, b) => b.confidence - a.confidence || ENCODINGS.indexOf(a.name) - ENCODINGS.indexOf(b.name));
  return new TextDecoder(guess?.name).decode(bytes);
}
