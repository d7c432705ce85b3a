import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { defaultLimits } from "@formwright/contracts/limits";
import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { openDocument } from "../document.ts";
import {
  firstPage,
  fixture,
  halfBlack,
  imageObject,
  lockedPdf,
  looksOf,
  pdf,
  readAll,
  show,
  stream,
  textsOf,
} from "../files.testkit.ts";

const read = async (content, options) => textsOf(await firstPage(pdf(content, options)));
const withImage = (content, image, page) =>
  pdf(content, { resources: "/XObject << /I 10 0 R >>", objects: [image], page });
const FULL_PAGE = "q 480 0 0 240 0 0 cm /I Do Q\n";
const jpeg = await halfBlack().toColourspace("b-w").jpeg().toBuffer();
const jpegObject = (entries = "", data = jpeg) =>
  imageObject(data, 128, 64, `/ColorSpace /DeviceGray /BitsPerComponent 8 /Filter /DCTDecode ${entries}`);

/** A font /G whose codes A, B, C… mean the given characters. */
function mappedFont(characters) {
  const hex = (code, digits) => `<${code.toString(16).padStart(digits, "0")}>`;
  const pairs = Array.from(characters, (character, at) => `${hex(65 + at, 2)} ${hex(character.charCodeAt(0), 4)}`);
  const map = `1 begincodespacerange <00> <ff> endcodespacerange ${pairs.length} beginbfchar ${pairs.join(" ")} endbfchar`;
  return { fonts: "/G << /Type /Font /Subtype /Type1 /BaseFont /Courier /ToUnicode 10 0 R >>", objects: [stream(map)] };
}

describe("a text layer", () => {
  it("gives words with each character's place, at 150 dpi", async () => {
    const page = await firstPage(pdf(show("No 10") + show("Total", 240)));
    expect(page).toMatchObject({ kind: "text", width: 1000, height: 500 });
    expect(textsOf(page)).toEqual(["No 10", "Total"]);
    expect(page.words[0]).toMatchObject({ box: [100, 79, 166.7, 104], lefts: [100, 118.1, 132, 138.9, 152.8] });
  });

  it("finds spaces by the gaps, in whatever order the text is drawn", async () => {
    expect(await read("BT /F 12 Tf 48 192 Td [(A) 70 (VA) -280 (due)] TJ ET")).toEqual(["AVA due"]);
    expect(await read("BT /F 12 Tf 2 Tc 48 192 Td (TOTAL DUE) Tj ET")).toEqual(["TOTAL DUE"]);
    expect(await read(show("34", 61.3) + show("12"))).toEqual(["1234"]);
    expect(await read("BT /F 12 Tf 48 192 Td [(\\() -600 (\\))] TJ ET" + show("7", 52.2))).toEqual(["(7)"]);
  });

  it("does not glue a number to one that it overlaps", async () => {
    expect(await read(show("10") + show("25.00", 57))).toEqual(["10", "25.00"]);
  });

  it("reads faked bold type once, and keeps doubled letters", async () => {
    expect(await read(show("Bill 1100") + show("Bill 1100", 48.4, 192.3))).toEqual(["Bill 1100"]);
  });

  it("mends radicals and ligatures, and leaves full-width signs", async () => {
    expect(await read("BT /G 12 Tf 48 192 Td (ABCD) Tj ET", mappedFont("⽂⺠：ﬁ"))).toEqual(["文民：fi"]);
  });

  it("takes the meaning of an unmapped glyph from ActualText, or else marks it", async () => {
    const content = (tag) => `BT /G 12 Tf 48 192 Td (A) Tj /Span << ${tag} >> BDC (B) Tj EMC (C) Tj ET`;
    expect(await read(content("/ActualText (-)"), mappedFont("1\ue0012"))).toEqual(["1-2"]);
    const { words } = await firstPage(pdf(content(""), mappedFont("1\ue0012")));
    expect(words).toMatchObject([{ text: "1\ufffd2", unreadAt: [1] }]);
  });

  it("is not trusted if a Latin letter as wide as an ideograph stands among ideographs", async () => {
    const kindOf = async (characters, width) => {
      const { fonts, objects } = mappedFont(characters);
      const widths = `/FirstChar 65 /LastChar 67 /Widths [1000 1000 ${width}] /ToUnicode`;
      const options = {
        fonts: fonts.replace("/Courier /ToUnicode", `/Song /FontDescriptor << /FontName /Song /Flags 4 >> ${widths}`),
        objects,
      };
      return (await firstPage(pdf("BT /G 12 Tf 48 192 Td (ABC) Tj ET", options))).kind;
    };
    expect([await kindOf("限公ø", 1000), await kindOf("直径ø", 500), await kindOf("数量×", 1000)]).toEqual([
      "scan",
      "text",
      "text",
    ]);
  });

  it("is not trusted if even one value is in a renumbered subset with no Unicode map", async () => {
    const file = readFileSync(
      createRequire(import.meta.url).resolve("pdfjs-dist/standard_fonts/LiberationSans-Regular.ttf"),
    );
    const kindOf = async (first, text) => {
      const codes = `/FirstChar ${first} /LastChar ${first + 3} /Widths [556 556 556 556]`;
      const fonts = `/G << /Type /Font /Subtype /TrueType /BaseFont /AAAAAA+Sans ${codes} /FontDescriptor << /FontName /AAAAAA+Sans /Flags 4 /FontFile2 10 0 R >> >>`;
      const content = `${show("Total")} BT /G 12 Tf 200 192 Td (${text}) Tj ET`;
      return (await firstPage(pdf(content, { fonts, objects: [stream(file)] }))).kind;
    };
    expect([await kindOf(33, '!"#$'), await kindOf(48, "1230")]).toEqual(["scan", "text"]);
  });

  it("reads a Chinese font that is not embedded", async () => {
    expect(textsOf(await firstPage(fixture("font-not-embedded.pdf")))).toContain("总投资：356.6万元");
  });

  it("turns the page so that its text is upright, and draws it in that frame", async () => {
    const bytes = pdf(`0 0 240 240 re f ${show("Sideways", 300)}`, { page: "/Rotate 90" });
    const document = await openDocument(bytes, { limits: defaultLimits });
    expect((await document.page(1)).source).toMatchObject({ width: 1000, height: 500, words: [{ text: "Sideways" }] });
    expect(await looksOf(await document.picture(1))).toBe("1000×500 #.#.");
    await document.close();
  });

  it("follows CropBox and UserUnit", async () => {
    const page = await firstPage(pdf(show("In", 264) + show("Out"), { page: "/CropBox [240 0 480 240] /UserUnit 2" }));
    expect(page).toMatchObject({ width: 1000, height: 1000, words: [{ text: "In", lefts: [100, 113.9] }] });
  });

  it("sets aside text along the margin, a slanting stamp and a faint watermark, each once", async () => {
    const stamp = (x) => `.7 .7 -.7 .7 ${x} 170 Tm (VOID) Tj `;
    const turned = `BT /F 12 Tf 0 1 -1 0 20 40 Tm (Copy) Tj ${stamp(50)} ${stamp(250)} ET`;
    const faint = `/Faint gs ${show("DRAFT").replace("12 Tf", "40 Tf")} ${show("Total 999", 48, 50)}`;
    const resources = "/ExtGState << /Faint << /ca .15 >> >>";
    const { words } = await firstPage(pdf(show("The level text is the longest") + turned + faint, { resources }));
    expect(words.map(({ text, aside }) => [text, aside])).toEqual([
      ["The level text is the longest", undefined],
      ["Copy", true],
      ["VOID", true],
      ["DRAFT", true],
    ]);
  });

  it("gives right-to-left text in logical order, with its numbers and Latin words as they run", async () => {
    const seen = (glyphs) =>
      read(`BT /G 12 Tf 48 192 Td (${"ABCDEFGHIJKLMNOP".slice(0, glyphs.length)}) Tj ET`, mappedFont(glyphs));
    const [alef, bet, gimel] = "\u05d0\u05d1\u05d2";
    expect(await seen(`12 (${gimel}) ${bet}${alef}`)).toEqual([`${alef}${bet} (${gimel}) 12`]);
    expect(await seen(`Bill to ${bet}${alef}`)).toEqual([`Bill to ${alef}${bet}`]);
    // Shaped Arabic letters, the first of them the ligature of lam and alef.
    expect(await seen("\ufee1\ufefc\ufeb3")).toEqual(["\u0633\u0644\u0627\u0645"]);
  });

  it("is not trusted if rare ideographs are as narrow as Latin letters", async () => {
    const kindOf = async (text) => (await firstPage(pdf("BT /G 12 Tf 48 192 Td (ABCD) Tj ET", mappedFont(text)))).kind;
    expect([await kindOf("犎犜-2"), await kindOf("合同-2")]).toEqual(["scan", "text"]);
  });

  it("gives ruling lines and fills", async () => {
    const { rules, fills } = await firstPage(
      pdf(
        `.9 g 48 24 96 24 re f 0 g 48 120 m 96 120 l 144 120 l S 240 48 .48 96 re f 300 20 m 400 90 l S ${show("A")}`,
      ),
    );
    expect(rules).toEqual([
      [100, 249, 300, 251],
      [500, 200, 501, 400],
    ]);
    expect(fills).toEqual([[100, 400, 300, 450]]);
  });

  it("does not pass a damaged page, or one whose text all seems hidden, for blank", async () => {
    await expect(readAll(pdf(stream("not deflated", "/Filter /FlateDecode")))).rejects.toMatchObject({
      code: "damaged_file",
    });
    await expect(readAll(pdf("/Missing Do"))).rejects.toMatchObject({ code: "damaged_file" });
    expect((await firstPage(pdf(`1 g ${show("White")}`))).kind).toBe("scan");
  });

  it("reads and draws on after its caches are emptied", async () => {
    const document = await openDocument(pdf(show("Page"), { pages: 30 }), { limits: defaultLimits });
    const before = await document.picture(1);
    for (let page = 1; page <= 30; page++) expect(textsOf((await document.page(page)).source)).toEqual(["Page"]);
    expect(before.equals(await document.picture(30))).toBe(true);
    await document.close();
  });

  it("leaves a page with nothing on it blank, with no OCR", async () => {
    expect(await firstPage(pdf(""))).toMatchObject({ kind: "text", words: [] });
  });
});

describe("text that cannot be seen", () => {
  const lie = show("Total 999", 48, 100);
  it.each([
    ["invisible", `3 Tr ${lie}`],
    ["white", `1 g ${lie}`],
    ["the colour of its ground", `.5 g 0 90 480 30 re f ${lie}`],
    ["transparent", `/Clear gs ${lie}`],
    ["painted over", `${lie} 1 g 0 90 480 30 re f`],
    ["clipped away", `0 0 10 10 re W n ${lie}`],
    ["off the page", show("Total 999", 500)],
    ["tiny", lie.replace("12 Tf", ".5 Tf")],
    ["in a layer that is off", `/OC /Off BDC ${lie} EMC`],
  ])("is dropped if %s", async (_, hidden) => {
    const options = {
      resources: "/ExtGState << /Clear << /ca 0 >> >> /Properties << /Off 10 0 R >>",
      catalog: "/OCProperties << /OCGs [10 0 R] /D << /OFF [10 0 R] >> >>",
      objects: ["<< /Type /OCG /Name (off) >>"],
    };
    expect(await read(show("Total 100") + hidden, options)).toEqual(["Total 100"]);
  });

  it("is kept if white on a dark band, or under a highlighter", async () => {
    expect(await read(`0 90 480 30 re f 1 g ${lie}`)).toEqual(["Total 999"]);
    const resources = "/ExtGState << /Marker << /BM /Multiply >> >>";
    expect(await read(`${lie} /Marker gs 1 1 0 rg 0 90 480 30 re f`, { resources })).toEqual(["Total 999"]);
  });
});

describe("form fields", () => {
  const withFields = (...fields) => {
    const widgets = fields.map(
      (field, at) =>
        `<< /Subtype /Widget /T (f${at}) /DA (/F 10 Tf) /Rect [48 ${200 - at * 30} 200 ${215 - at * 30}] ${field} >>`,
    );
    const list = `[${fields.map((_, at) => `${10 + at} 0 R`).join(" ")}]`;
    const appearance = stream(
      "BT /F 10 Tf 2 3 Td (old name) Tj ET",
      "/Subtype /Form /BBox [0 0 152 15] /Resources 5 0 R",
    );
    return { page: `/Annots ${list}`, catalog: `/AcroForm << /Fields ${list} >>`, objects: [...widgets, appearance] };
  };

  it("are read as they appear", async () => {
    expect(textsOf(await firstPage(fixture("filled-acroform.pdf")))).toEqual(
      expect.arrayContaining(["2026-08-24", "519.1"]),
    );
  });

  it("give their value where the appearance is missing or stale", async () => {
    expect(await read("", withFields("/FT /Tx /V <feff9a6c6587>"))).toEqual(["马文"]);
    expect(await read("", withFields("/FT /Tx /V (new name) /AP << /N 11 0 R >>"))).toEqual(["new name"]);
  });

  it("give check boxes as ticked or not", async () => {
    const box = (state) => `/FT /Btn /V /${state} /AS /${state} /AP << /N << /Yes 12 0 R >> >>`;
    expect(await read("", withFields(box("Yes"), box("Off")))).toEqual(["☑", "☐"]);
  });
});

describe("a scan", () => {
  it("travels as its own JPEG, whatever text hides behind it", async () => {
    for (const content of [FULL_PAGE, `${FULL_PAGE} 3 Tr ${show("Total 999")}`, show("Total 999") + FULL_PAGE]) {
      const { kind, turn, picture } = await firstPage(withImage(content, jpegObject()));
      expect([kind, turn, jpeg.equals(picture)]).toEqual(["scan", 0, true]);
    }
  });

  it("is turned by /Rotate and by its placement, but not by EXIF", async () => {
    expect((await firstPage(withImage(FULL_PAGE, jpegObject(), "/Rotate 270"))).turn).toBe(270);
    expect((await firstPage(withImage("0 -240 120 0 0 240 cm /I Do", jpegObject()))).turn).toBe(90);
    const tagged = await halfBlack().withMetadata({ orientation: 6 }).toColourspace("b-w").jpeg().toBuffer();
    const { picture } = await firstPage(withImage(FULL_PAGE, jpegObject("", tagged)));
    expect((await sharp(picture).metadata()).orientation ?? 1).toBe(1);
  });

  const bits = Buffer.from(Array(8).fill([0, 255]).flat());
  const bilevel = (entries) => imageObject(bits, 16, 8, `/BitsPerComponent 1 ${entries}`);
  it.each([
    ["an inverting Decode array", FULL_PAGE, jpegObject("/Decode [1 0]"), "128×64 .#.#"],
    ["oblong pixels", "240 0 0 240 0 0 cm /I Do", jpegObject(), "128×128 #.#."],
    ["one bit a pixel", FULL_PAGE, bilevel("/ColorSpace /DeviceGray"), "16×8 #.#."],
    ["inverted bits", FULL_PAGE, bilevel("/ColorSpace /DeviceGray /Decode [1 0]"), "16×8 .#.#"],
    ["a palette", FULL_PAGE, bilevel("/ColorSpace [/Indexed /DeviceRGB 1 <ffffff000000>]"), "16×8 .#.#"],
    ["a stencil", FULL_PAGE, bilevel("/ImageMask true"), "16×8 #.#."],
    ["a patch painted over it", `${FULL_PAGE} 240 0 240 120 re f`, jpegObject(), "1333×667 #.##"],
    ["a white patch painted over it", `${FULL_PAGE} 1 g 0 0 240 120 re f`, jpegObject(), "1333×667 #..."],
    ["half of it cut off", "960 0 0 240 0 0 cm /I Do", jpegObject(), "1333×667 ####"],
  ])("looks as in a viewer with %s", async (_, content, image, looks) => {
    expect(await looksOf((await firstPage(withImage(content, image))).picture)).toBe(looks);
  });

  const strips = Array.from({ length: 40 }, (_, at) => `q 480 0 0 6 0 ${at * 6} cm /I Do Q\n`).join("");
  it.each([
    ["text hidden behind them", show("A layer from another OCR, long enough to count").repeat(2) + strips],
    ["a line typed on them", strips + show("Received by the mail room and archived as usual")],
  ])("is made of strips with %s", async (_, content) => {
    expect((await firstPage(withImage(content, jpegObject()))).kind).toBe("scan");
  });

  it("hides the text that lies across its strips", async () => {
    const narrow = strips.replaceAll("q 480", "q 40");
    const content = show("999", 10) + narrow + show("Total 100", 100);
    expect(textsOf(await firstPage(withImage(content, jpegObject())))).toEqual(["Total 100"]);
  });

  it("keeps its resolution on a tiny page", async () => {
    const content = `q 12 0 0 6 0 0 cm /I Do Q 6 0 6 3 re f`;
    const { picture } = await firstPage(withImage(content, jpegObject(), "/MediaBox [0 0 12 6]"));
    expect(await looksOf(picture)).toBe("128×64 #.##");
  });

  it("is found under a digital header if its print is white on black", async () => {
    const tones = Buffer.alloc(480 * 240).map((_, at) => (at % 6 < 2 && Math.floor(at / 480) % 24 < 8 ? 255 : 0));
    const image = imageObject(tones, 480, 240, "/ColorSpace /DeviceGray /BitsPerComponent 8");
    const content = `${FULL_PAGE} 1 g ${show("Received by the mail room and archived as usual")}`;
    expect((await firstPage(withImage(content, image))).kind).toBe("scan");
  });

  it("is mirrored back", async () => {
    const { picture, turn } = await firstPage(withImage("-480 0 0 240 480 0 cm /I Do", jpegObject()));
    expect(await looksOf(await sharp(picture).rotate(turn).toBuffer())).toBe("128×64 .#.#");
  });

  it.each(["ccitt.pdf", "jbig2.pdf", "jpeg2000.pdf", "digital-header-on-scan.pdf", "no-unicode-map.pdf"])(
    "is made of %s",
    async (name) => {
      const { kind, picture } = await firstPage(fixture(name));
      const [tones] = (await sharp(picture).stats()).channels;
      expect([kind, tones.mean > 200, tones.min < 80]).toEqual(["scan", true, true]);
    },
  );

  it("is made of a garbled layer, and of text drawn as outlines", async () => {
    const garbled = pdf("BT /G 12 Tf 48 192 Td (ABCDEFGHIJKLMN) Tj ET", mappedFont("ÏîÄ¿Ãû³ÆÉê±¨µ¥"));
    expect((await firstPage(garbled)).kind).toBe("scan");
    const letters = Array.from({ length: 50 }, (_, at) => `${at * 9} 100 m ${at * 9 + 3} 110 l ${at * 9 + 6} 100 l f `);
    expect((await firstPage(pdf(letters.join("") + show("Page 1")))).kind).toBe("scan");
  });

  it("is not made of digital text on a background picture", async () => {
    const page = await firstPage(
      withImage(FULL_PAGE + show("A letter on headed paper, long enough to count", 220), jpegObject()),
    );
    expect(page.kind).toBe("text");
  });
});

it("reads a file that a server put its warnings before", async () => {
  const bytes = Buffer.concat([Buffer.from("<b>Warning</b>\n".repeat(200)), pdf(show("Total"))]);
  expect(textsOf(await firstPage(bytes))).toEqual(["Total"]);
});

describe("a password", () => {
  const locked = lockedPdf(show("Secret"), "right");

  it("is asked for, checked and used", async () => {
    await expect(readAll(locked)).rejects.toMatchObject({ code: "password_required" });
    await expect(readAll(locked, { password: "wrong" })).rejects.toMatchObject({ code: "wrong_password" });
    expect(textsOf(await firstPage(locked, { password: "right" }))).toEqual(["Secret"]);
  });

  it("is not needed for a file that only has an owner's, even if a batch gives one", async () => {
    for (const password of [undefined, "of another file"]) {
      expect(textsOf(await firstPage(fixture("owner-password.pdf"), { password }))).toContain(
        "Copperfield Supply Inc.",
      );
    }
  });
});

it("reads attached invoice data, and passes over an attachment that is broken", async () => {
  const xml = "<EInvoice><InvoiceNumber>1</InvoiceNumber><TotalTaxAm>2.50</TotalTaxAm></EInvoice>";
  const file = (name, id) => `(${name}) << /Type /Filespec /F (${name}) /EF << /F ${id} 0 R >> >>`;
  const catalog = `/Names << /EmbeddedFiles << /Names [${file("a.XML", 10)} ${file("b.xml", 11)}] >> >>`;
  const { embedded } = await readAll(pdf("", { catalog, objects: [stream(xml), stream("<broken")] }));
  expect(embedded).toMatchObject([{ origin: "a.XML", values: { "invoice.number": "1", "invoice.tax": "2.50" } }]);
});
