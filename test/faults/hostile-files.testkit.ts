// Files that are made to cost too much or to break a reader. Each is small, and is built only when asked for.
import { crc32, deflateSync } from "node:zlib";
import {
  docx,
  fixture,
  halfBlack,
  imageObject,
  ofd,
  paragraph,
  pdf,
  show,
  stream,
  zip,
} from "../../services/render/src/files.testkit.ts";

const SIDE = 60_000;
/** More than the default limit of unpacked bytes. */
const BOMB_BYTES = 260 * 2 ** 20;

async function pngBomb() {
  const png = await halfBlack().png().toBuffer();
  png.writeUInt32BE(SIDE, 16);
  png.writeUInt32BE(SIDE, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  return png;
}

async function jpegBomb() {
  const jpeg = await halfBlack().jpeg().toBuffer();
  const frame = jpeg.indexOf(Buffer.from([0xff, 0xc0]));
  jpeg.writeUInt16BE(SIDE, frame + 5);
  jpeg.writeUInt16BE(SIDE, frame + 7);
  return jpeg;
}

const GREY = "/ColorSpace /DeviceGray /BitsPerComponent 8";
const pdfOfImage = (...objects) => pdf("480 0 0 240 0 0 cm /I Do", { resources: "/XObject << /I 10 0 R >>", objects });

let deflated;
const streamBomb = (entries = "") =>
  stream((deflated ??= deflateSync(Buffer.alloc(BOMB_BYTES, " "), { level: 1 })), `/Filter /FlateDecode ${entries}`);

/** A DOCX whose directory gives its body's size as `size`. */
function docxOfSize(size) {
  const bytes = zip({ "word/document.xml": Buffer.alloc(8 * 2 ** 20, " ") });
  bytes.writeUInt32LE(size, bytes.lastIndexOf("PK\x01\x02") + 24);
  return bytes;
}

/** Ten forms, each of which draws the next ten times. */
function nestedForms() {
  const form = (at) =>
    at === 9
      ? stream("0 0 1 1 re f ".repeat(100), "/Subtype /Form /BBox [0 0 9 9]")
      : stream("/X Do ".repeat(10), `/Subtype /Form /BBox [0 0 9 9] /Resources << /XObject << /X ${11 + at} 0 R >> >>`);
  return pdf("/X Do", {
    resources: "/XObject << /X 10 0 R >>",
    objects: Array.from({ length: 10 }, (_, at) => form(at)),
  });
}

function nestedGroups() {
  const uses = '<CompositeObject ResourceID="7"/>'.repeat(10);
  const group = `<Res><Units><CompositeGraphicUnit ID="7"><Content>${uses}</Content></CompositeGraphicUnit></Units></Res>`;
  return ofd(uses, { files: { "Res.xml": group } });
}

const laughs = Array.from({ length: 9 }, (_, at) => `<!ENTITY e${at + 1} "${`&e${at};`.repeat(10)}">`).join("");
const LAUGHS = `<?xml version="1.0"?><!DOCTYPE a [<!ENTITY e0 "ha">${laughs}]><a>&e9;</a>`;
const EXTERNAL = '<?xml version="1.0"?><!DOCTYPE a [<!ENTITY e SYSTEM "no-such-file.txt">]><a>&e;</a>';

/** `code` is the error that the file ends in under the default limits, or null if it is read. */
export const hostileFiles = [
  { name: "pixel-bomb.png", code: "too_many_pixels", make: pngBomb },
  { name: "pixel-bomb.jpg", code: "too_many_pixels", make: jpegBomb },
  { name: "pixel-bomb.pdf", code: "too_many_pixels", make: () => pdfOfImage(imageObject("x", SIDE, SIDE, GREY)) },
  {
    name: "pixel-bomb-in-mask.pdf",
    code: "too_many_pixels",
    make: () => pdfOfImage(imageObject("x", 1, 1, `${GREY} /SMask 11 0 R`), imageObject("x", SIDE, SIDE, GREY)),
  },
  {
    name: "pixel-bomb-declared-small.pdf",
    code: "too_many_pixels",
    make: async () => pdfOfImage(imageObject(await jpegBomb(), 8, 8, `${GREY} /Filter /DCTDecode`)),
  },
  {
    name: "vast-page.pdf",
    code: null,
    make: () => pdf("0 0 m 900000 0 900000 900000 0 900000 c f", { page: "/MediaBox [0 0 900000 900000]" }),
  },
  { name: "many-pages.pdf", code: "too_many_pages", make: () => pdf(show("Page"), { pages: 2001 }) },
  { name: "many-pages.txt", code: "too_many_pages", make: () => Buffer.from("a\n".repeat(4_000_000)) },
  { name: "stream-bomb.pdf", code: "unzipped_too_large", make: () => pdf(streamBomb()) },
  { name: "nested-forms.pdf", code: "page_too_complex", make: nestedForms },
  { name: "nested-groups.ofd", code: "page_too_complex", make: nestedGroups },
  { name: "zip-bomb.docx", code: "unzipped_too_large", make: () => docxOfSize(BOMB_BYTES) },
  { name: "zip-bomb-declared-small.docx", code: "damaged_file", make: () => docxOfSize(100) },
  { name: "tag-bomb.docx", code: "xml_too_large", make: () => docx("<w:p/>".repeat(2_100_000)) },
  {
    name: "deep-nesting.docx",
    code: "xml_too_large",
    make: () => docx("<w:sdt>".repeat(50_000) + "</w:sdt>".repeat(50_000)),
  },
  { name: "laughs.xml", code: "xml_entities", make: () => Buffer.from(LAUGHS) },
  { name: "laughs.docx", code: "xml_entities", make: () => zip({ "word/document.xml": LAUGHS }) },
  { name: "external-entity.xml", code: "xml_entities", make: () => Buffer.from(EXTERNAL) },
  { name: "external-entity.ofd", code: "xml_entities", make: () => zip({ "OFD.xml": EXTERNAL }) },
];

/** Whole files of each kind, to mutate. */
export const mutationSources = {
  "form.pdf": () => fixture("filled-acroform.pdf"),
  "digital.pdf": () => fixture("owner-password.pdf"),
  "fax.pdf": () => fixture("ccitt.pdf"),
  "plain.pdf": () => pdf(`48 48 96 24 re S ${show("Total 100")}`),
  "text.docx": () => docx(paragraph("Total 100")),
  "text.ofd": () =>
    ofd('<TextObject Boundary="9 9 50 5" Size="3"><TextCode X="0" Y="3">Total 100</TextCode></TextObject>'),
  "photo.heic": () => fixture("left-half-black.heic"),
  "scan.jpg": () => halfBlack().jpeg().toBuffer(),
  "scan.png": () => halfBlack().png().toBuffer(),
  "scan.tif": () => halfBlack().tiff({ compression: "lzw" }).toBuffer(),
};

/** The same seed always gives the same damage: changed bytes or digits, a stretch lost or repeated, or an early end. */
export function mutate(original, seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const below = (limit) =>
    Math.floor((((state = Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32) * limit);
  const bytes = Buffer.from(original);
  const [at, length] = [below(bytes.length), 1 + below(200)];
  const kinds = [
    () => bytes.map((byte) => (below(bytes.length) < 8 ? below(256) : byte)),
    () => bytes.map((byte) => (byte >= 0x30 && byte <= 0x39 && below(40) === 0 ? 0x30 + below(10) : byte)),
    () => Buffer.concat([bytes.subarray(0, at), bytes.subarray(at + length)]),
    () => Buffer.concat([bytes.subarray(0, at + length), bytes.subarray(at)]),
    () => bytes.subarray(0, at),
  ];
  return kinds[seed % kinds.length]();
}
