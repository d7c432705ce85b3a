// Usual and ten-times-usual inputs, through the command line and the API.
import { readFileSync } from "node:fs";
import sharp from "sharp";
import { dataOf } from "../../libs/client/src/client.ts";
import type { Form } from "../../libs/contracts/src/form.ts";
import { defaultLimits } from "../../libs/contracts/src/limits.ts";
import { builtinForm } from "../../libs/forms/src/builtin.ts";
import { openDocument } from "../../services/render/src/document.ts";
import { startServer, timed } from "../api/server.ts";
import { extract, pathOf, scratchFolder, seconds } from "./command.ts";
import { editedDocx, paragraph } from "./inputs.ts";

type Case = [name: string, form: Form, content: Uint8Array];

const application = builtinForm("project-application")!;

async function pictures(): Promise<Case[]> {
  const document = await openDocument(readFileSync(pathOf("samples/project-application.pdf")), {
    limits: defaultLimits,
  });
  const page = (await document.page(1)).picture!;
  await document.close();
  const photo = await sharp(page).resize(2600).toColourspace("srgb").rotate(3, { background: "#554433" }).toBuffer();
  return [
    ["150 dpi scan", application, page],
    ["600 dpi scan", application, await sharp(page).resize(4961).jpeg().toBuffer()],
    [
      "12-megapixel photo",
      application,
      await sharp(photo).resize(3000, 4000, { fit: "contain", background: "#554433" }).jpeg().toBuffer(),
    ],
  ];
}

const SYLLABLES = "王李张刘陈杨黄赵周吴明华静伟芳磊洋艳";
const nameOf = (at: number): string =>
  [1, 18, 18 ** 2].map((step) => SYLLABLES[Math.floor(at / step) % SYLLABLES.length]).join("");

function table(rows: number): Case {
  const row = (at: number): string =>
    `<w:tr>${[at + 1, nameOf(at), "工程师", "数据分析"].map((text) => `<w:tc>${paragraph(String(text))}</w:tc>`).join("")}</w:tr>`;
  const extend = (xml: string): string => {
    const end = xml.lastIndexOf("</w:tbl>");
    return xml.slice(0, end) + Array.from({ length: rows }, (_, at) => row(at)).join("") + xml.slice(end);
  };
  return [`DOCX table of ${rows} rows`, application, editedDocx("01-lines-docx.docx", extend)];
}

function manyFields(count: number): Case {
  const fields = Array.from({ length: count }, (_, at) => ({
    key: `f${at}`,
    label: `Gauge ${at} reading`,
    type: "decimal" as const,
  }));
  const text = fields.map(({ label }, at) => `${label}: ${at}.5`).join("\n");
  return [
    `Form of ${count} fields`,
    { key: `fields-${count}`, title: "Gauges", locale: "en-US", fields, slots: [], rules: [] },
    Buffer.from(text),
  ];
}

export async function measureWide(): Promise<void> {
  using folder = scratchFolder();
  await using server = await startServer();
  const tenant = server.tenant("bench");
  const report: Record<string, object> = {};
  for (const [name, form, content] of [
    ...(await pictures()),
    table(500),
    table(5000),
    manyFields(30),
    manyFields(300),
  ]) {
    await dataOf(tenant.client.PUT("/v1/forms/{key}", { params: { path: { key: form.key } }, body: form }));
    const { ms, results } = await extract(folder.write("form.json", JSON.stringify(form)), [
      folder.write("document", content),
    ]);
    const { counts, slots } = results[0]!.drafts[0]!;
    report[name] = {
      extract: seconds(ms),
      API: seconds(await timed(() => tenant.extract(form.key, content))),
      filled: counts.filled,
      rows: Object.values(slots).flat().length,
    };
  }
  console.table(report);
}
