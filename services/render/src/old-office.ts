// Office files that cannot be read, each refused with what to do about it.
import { CodedError } from "@formwright/contracts/failure";
import { unsupported } from "./refusals.ts";

export async function open(bytes: Buffer): Promise<never> {
  const hasStream = (name: string): boolean => bytes.includes(name, 0, "utf16le");
  if (hasStream("EncryptedPackage")) {
    throw new CodedError(
      "encrypted_office",
      "The Office file is encrypted with a password. Open it, remove the password and save it as .docx or PDF.",
    );
  }
  if (hasStream("WordDocument") || bytes.toString("latin1", 0, 5) === "{\\rtf") {
    throw new CodedError(
      "old_word_format",
      "The file is in an old Word format (.doc, .wps or .rtf). Open it and save it as .docx or PDF.",
    );
  }
  throw unsupported("an old Office file, such as .doc, .xls or .msg", "Open it and save it as .docx or PDF");
}
