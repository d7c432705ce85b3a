// Large inputs, made from the bundled samples.
import { readFileSync } from "node:fs";
import { PDFDocument } from "@cantoo/pdf-lib";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { pathOf } from "./command.ts";

/** The sample application's two scanned pages, over and over. */
export async function longScan(pages: number): Promise<Uint8Array> {
  const [sample, long] = [
    await PDFDocument.load(readFileSync(pathOf("samples/project-application.pdf"))),
    await PDFDocument.create(),
  ];
  for (const page of await long.copyPages(
    sample,
    Array.from({ length: pages }, (_, at) => at % 2),
  ))
    long.addPage(page);
  return long.save();
}

/** A DOCX fixture with its body changed. */
export function editedDocx(fixture: string, edit: (xml: string) => string): Uint8Array {
  const parts = unzipSync(readFileSync(pathOf(`test/fixtures/${fixture}`)));
  return zipSync({ ...parts, "word/document.xml": strToU8(edit(strFromU8(parts["word/document.xml"]!))) });
}

export const paragraph = (text: string): string => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`;
