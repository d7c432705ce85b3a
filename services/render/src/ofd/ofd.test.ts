import { defaultLimits } from "@formwright/contracts/limits";
import { expect, it } from "vitest";
import { openDocument } from "../document.ts";
import { firstPage, halfBlack, looksOf, ofd, readAll, textsOf } from "../files.testkit.ts";

const text = (id, x, content, steps = "", attributes = "") =>
  `<TextObject ID="${id}" Boundary="${x} 25.4 50 5" Size="2.54" ${attributes}>
    <TextCode X="0" Y="0" DeltaX="${steps}">${content}</TextCode></TextObject>`;

it("joins a page's text to its template's, and gives its lines", async () => {
  const line = '<PathObject Boundary="0 50.8 127 1"><AbbreviatedData>M 0 0 L 25.4 0</AbbreviatedData></PathObject>';
  const template = text(3, 25.4, "号码：", "g 2 2.54") + line;
  const objects = text(4, 33.02, "1234", "g 2 1.27 25.4") + text(5, 100, "9", "", 'Visible="false"');
  const page = await firstPage(ofd(objects, { template }));
  expect(textsOf(page)).toEqual(["号码：123", "4"]);
  expect(page.words[0].lefts).toEqual([150, 165, 180, 195, 202.5, 210]);
  expect(page).toMatchObject({ kind: "text", width: 750, height: 1500, rules: [[0, 299, 150, 301]] });
});

it("draws a page", async () => {
  const half = `<PathObject Boundary="0 127 127 127" Fill="true"><FillColor Value="0 0 0"/>
    <AbbreviatedData>M 0 0 L 127 0 L 127 127 L 0 127 C</AbbreviatedData></PathObject>`;
  const document = await openDocument(ofd(half + text(3, 9, "A")), { limits: defaultLimits });
  expect(await looksOf(await document.picture(1))).toBe("750×1500 ..##");
});

it("sends a page that is a picture to OCR", async () => {
  const files = {
    "Res.xml":
      '<Res BaseLoc="Res"><MultiMedias><MultiMedia ID="7"><MediaFile>a.png</MediaFile></MultiMedia></MultiMedias></Res>',
    "Res/a.png": await halfBlack().png().toBuffer(),
  };
  const page = await firstPage(
    ofd('<ImageObject ResourceID="7" Boundary="0 0 127 254" CTM="127 0 0 254 0 0"/>', { files }),
  );
  expect([page.kind, await looksOf(page.picture)]).toEqual(["scan", "1000×2000 #.#."]);
});

it("takes invoice data from its attachment, or else from its tags", async () => {
  const objects = text(3, 9, "0042") + text(4, 30, "¥") + text(5, 33, "1,060.00");
  const reference = (id) => `<ObjectRef PageRef="1">${id}</ObjectRef>`;
  const files = {
    "Tags.xml": "<CustomTags><CustomTag><FileLoc>Tag.xml</FileLoc></CustomTag></CustomTags>",
    "Tag.xml": `<root><InvoiceNo>${reference(3)}</InvoiceNo><TaxTotalAmount>${reference(4) + reference(5)}</TaxTotalAmount></root>`,
    "List.xml": "<Attachments><Attachment><FileLoc>invoice.xml</FileLoc></Attachment></Attachments>",
    "invoice.xml": "<eInvoice><InvoiceNo>0042</InvoiceNo><IssueDate>2026年7月3日</IssueDate></eInvoice>",
  };
  const tags = "<CustomTags>Tags.xml</CustomTags>";
  expect((await readAll(ofd(objects, { files, document: tags }))).embedded).toMatchObject([
    { origin: "OFD tags", values: { "invoice.number": "0042", "invoice.tax": "1060.00" } },
  ]);
  expect(
    (await readAll(ofd(objects, { files, document: `${tags}<Attachments>List.xml</Attachments>` }))).embedded,
  ).toMatchObject([{ origin: "invoice.xml", values: { "invoice.date": "2026-07-03" }, currency: "CNY" }]);
});
