// Builds small files of every format, and opens them.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { defaultLimits } from "@formwright/contracts/limits";
import AdmZip from "adm-zip";
import sharp from "sharp";
import { openDocument } from "./document.ts";

export const fixture = (name) => readFileSync(new URL(`../../../test/fixtures/${name}`, import.meta.url));

/** Everything that a file gives. */
export async function readAll(bytes, { password, ...limits } = {}) {
  const document = await openDocument(Buffer.from(bytes), { password, limits: { ...defaultLimits, ...limits } });
  try {
    const pages = [];
    for (let page = 1; page <= document.pageCount; page++) {
      const { source, picture } = await document.page(page);
      pages.push({ ...source, picture });
    }
    return { format: document.format, pages, embedded: await document.embedded() };
  } finally {
    await document.close();
  }
}

export const firstPage = async (bytes, options) => (await readAll(bytes, options)).pages[0];
export const textsOf = (page) => (page.words ?? page.blocks).map(({ text }) => text);

export function zip(entries) {
  const archive = new AdmZip();
  for (const [name, content] of Object.entries(entries)) archive.addFile(name, Buffer.from(content));
  return archive.toBuffer();
}

export const stream = (data, entries = "") =>
  Buffer.concat([
    Buffer.from(`<< ${entries} /Length ${Buffer.byteLength(data)} >>\nstream\n`),
    Buffer.from(data),
    Buffer.from("\nendstream"),
  ]);

export const imageObject = (data, width, height, entries) =>
  stream(data, `/Subtype /Image /Width ${width} /Height ${height} ${entries}`);

/** Pages of 480 × 240 points (1000 × 500 pixels), all with one content. /F is Helvetica; `objects` count from 10. */
export function pdf(content, options = {}) {
  const { page = "", resources = "", fonts = "", catalog = "", trailer = "", objects = [], pages = 1 } = options;
  const firstPageId = 10 + objects.length;
  const kids = Array.from({ length: pages }, (_, at) => `${firstPageId + at} 0 R`);
  const all = [
    `<< /Type /Catalog /Pages 2 0 R ${catalog} >>`,
    `<< /Type /Pages /Count ${pages} /Kids [${kids.join(" ")}] /MediaBox [0 0 480 240] >>`,
    typeof content === "string" ? stream(content) : content,
    "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>",
    `<< /Font << /F 4 0 R ${fonts} >> ${resources} >>`,
    ...Array(4).fill("null"),
    ...objects,
    ...Array(pages).fill(`<< /Type /Page /Parent 2 0 R /Contents 3 0 R /Resources 5 0 R ${page} >>`),
  ];
  const parts = [Buffer.from("%PDF-1.7\n")];
  let [offset, table] = [parts[0].length, ""];
  for (const [at, object] of all.entries()) {
    table += `${String(offset).padStart(10, "0")} 00000 n \n`;
    parts.push(Buffer.concat([Buffer.from(`${at + 1} 0 obj\n`), Buffer.from(object), Buffer.from("\nendobj\n")]));
    offset += parts.at(-1).length;
  }
  const size = all.length + 1;
  const end = `xref\n0 ${size}\n0000000000 65535 f \n${table}trailer\n<< /Size ${size} /Root 1 0 R ${trailer} >>`;
  return Buffer.concat([...parts, Buffer.from(`${end}\nstartxref\n${offset}\n%%EOF\n`)]);
}

export const show = (text, x = 48, y = 192) => `BT /F 12 Tf ${x} ${y} Td (${text}) Tj ET\n`;

/** A PDF that asks for a password, though its streams are left as they are. */
export function lockedPdf(content, password) {
  const salt = Buffer.alloc(16, 7);
  const hash = createHash("sha256").update(password).update(salt.subarray(0, 8)).digest("hex");
  const zeros = (bytes) => `<${"00".repeat(bytes)}>`;
  const keys = `/U <${hash}${salt.toString("hex")}> /O ${zeros(48)} /UE ${zeros(32)} /OE ${zeros(32)} /Perms ${zeros(16)}`;
  const encrypt = `/Filter /Standard /V 5 /R 5 /Length 256 /P -4 /StmF /Identity /StrF /Identity /CF << >> ${keys}`;
  return pdf(content, { trailer: `/ID [<00> <00>] /Encrypt << ${encrypt} >>` });
}

const WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';

/** `parts` are by their kind, such as `styles`, which is also their id. A buffer is a PNG. */
export function docx(body, parts = {}) {
  const fileOf = (kind) => `${kind}.${typeof parts[kind] === "string" ? "xml" : "png"}`;
  const relations = Object.keys(parts).map(
    (kind) => `<Relationship Id="${kind}" Type="x/${kind}" Target="${fileOf(kind)}"/>`,
  );
  const files = Object.entries(parts).map(([kind, content]) => [
    `word/${fileOf(kind)}`,
    typeof content === "string" ? `<w:part ${WORD}>${content}</w:part>` : content,
  ]);
  return zip({
    "word/document.xml": `<w:document ${WORD}><w:body>${body}</w:body></w:document>`,
    "word/_rels/document.xml.rels": `<Relationships>${relations.join("")}</Relationships>`,
    ...Object.fromEntries(files),
  });
}

export const run = (text, properties = "") => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
export const paragraph = (content, properties = "") =>
  `<w:p><w:pPr>${properties}</w:pPr>${content.startsWith("<") ? content : run(content)}</w:p>`;
export const cell = (content, properties = "") =>
  `<w:tc><w:tcPr>${properties}</w:tcPr>${content.startsWith("<") ? content : paragraph(content)}</w:tc>`;
export const table = (rows) =>
  `<w:tbl>${rows.map((row) => `<w:tr>${row.map((item) => (item.startsWith("<w:tc>") ? item : cell(item))).join("")}</w:tr>`).join("")}</w:tbl>`;

/** One page of 127 × 254 mm (750 × 1500 pixels). `files` are by their path in the document's folder. */
export const ofd = (objects, { template = "", document = "", files = {} } = {}) =>
  zip({
    "OFD.xml": "<ofd:OFD><ofd:DocBody><ofd:DocRoot>Doc_0/Document.xml</ofd:DocRoot></ofd:DocBody></ofd:OFD>",
    "Doc_0/Document.xml": `<Document><CommonData><PageArea><PhysicalBox>0 0 127 254</PhysicalBox></PageArea>
      <DocumentRes>Res.xml</DocumentRes><TemplatePage ID="2" BaseLoc="/Doc_0/Template.xml"/></CommonData>
      <Pages><Page ID="1" BaseLoc="Page.xml"/></Pages>${document}</Document>`,
    "Doc_0/Template.xml": `<Page><Content><Layer>${template}</Layer></Content></Page>`,
    "Doc_0/Page.xml": `<Page><Template TemplateID="2"/><Content><Layer>${objects}</Layer></Content></Page>`,
    ...Object.fromEntries(Object.entries(files).map(([path, content]) => [`Doc_0/${path}`, content])),
  });

/** Black on its left half and white on its right. */
export const halfBlack = (width = 128, height = 64) =>
  sharp(Buffer.from(Array.from({ length: width * height }, (_, at) => (at % width < width / 2 ? 0 : 255))), {
    raw: { width, height, channels: 1 },
  });

/** A picture's size, and whether each quarter of it is dark (#) or light (.), row by row. */
export async function looksOf(picture) {
  const { width, height } = await sharp(picture).metadata();
  const tones = await sharp(picture)
    .flatten({ background: "white" })
    .greyscale()
    .resize(2, 2, { fit: "fill" })
    .raw()
    .toBuffer();
  return `${width}×${height} ${[...tones].map((tone) => (tone < 128 ? "#" : ".")).join("")}`;
}
