import { defaultLimits } from "@formwright/contracts/limits";
import { expect, it } from "vitest";
import { openDocument } from "./document.ts";
import { docx, fixture, paragraph, pdf, readAll, show, textsOf, zip } from "./files.testkit.ts";

const oldOffice = (stream) => Buffer.concat([Buffer.from("d0cf11e0a1b11ae1", "hex"), Buffer.from(stream, "utf16le")]);
const half = (bytes) => bytes.subarray(0, bytes.length / 2);
const workbook = zip({
  "_rels/.rels": '<Relationships><Relationship Type="x/officeDocument" Target="xl/workbook.xml"/></Relationships>',
  "xl/workbook.xml": "<workbook/>",
});

it.each([
  ["no bytes", "empty_file", ""],
  ["white space", "empty_file", "\ufeff \r\n"],
  ["half a PDF", "truncated_file", half(fixture("owner-password.pdf"))],
  ["a PDF whose last update is cut short", "truncated_file", Buffer.concat([pdf(""), Buffer.from("3 0 obj\n<< /Le")])],
  ["half a DOCX", "truncated_file", half(docx(paragraph("Text")))],
  ["a PDF with no structure", "damaged_file", "%PDF-1.4\n1 0 obj\nnull\nendobj\n%%EOF"],
  ["a DOCX with broken XML", "damaged_file", docx("<w:p>")],
  ["an old Word file", "old_word_format", oldOffice("WordDocument")],
  ["RTF", "old_word_format", "{\\rtf1 Text}"],
  ["an encrypted DOCX", "encrypted_office", oldOffice("EncryptedPackage")],
  ["a spreadsheet", "unsupported_format", workbook],
  ["a ZIP of other files", "unsupported_format", zip({ "a.txt": "Text" })],
  ["a PDF portfolio", "unsupported_format", pdf("", { catalog: "/Collection << /View /D >>" })],
  ["a web page", "unsupported_format", "<!DOCTYPE html><p>Sign in"],
  ["a program", "unsupported_format", Buffer.from("7f454c46020101000000000000000000", "hex")],
])("refuses %s as %s", async (_, code, bytes) => {
  await expect(readAll(bytes)).rejects.toMatchObject({ code });
});

it("holds a file to the limits that it is given", async () => {
  const bytes = pdf("", { pages: 3 });
  await expect(readAll(bytes, { pages: 2 })).rejects.toMatchObject({ code: "too_many_pages" });
  await expect(readAll(bytes, { fileBytes: 100 })).rejects.toMatchObject({ code: "file_too_large" });
  expect((await readAll(bytes, { pages: 3 })).pages).toHaveLength(3);
});

it("finds a PDF between other bytes", async () => {
  const bytes = Buffer.concat([
    Buffer.from("Content-Type: application/pdf\r\n\r\n"),
    pdf(show("Text")),
    Buffer.alloc(5000),
  ]);
  expect((await readAll(bytes)).pages.map(textsOf)).toEqual([["Text"]]);
});

it("refuses a page that the file does not have", async () => {
  const document = await openDocument(Buffer.from("Text"), { limits: defaultLimits });
  await expect(document.page(2)).rejects.toMatchObject({ code: "no_such_page" });
});
