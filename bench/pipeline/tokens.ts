// The input tokens for an application in prose with 30 pages of annexes. The endpoint is scripted and counts by estimate.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { estimateTokens } from "../../libs/model/src/tokens.ts";
import { honestReading } from "../../test/pipeline/honest-reading.ts";
import { extract, scratchFolder } from "./command.ts";
import { editedDocx, paragraph } from "./inputs.ts";
import { builtinForm } from "../../libs/forms/src/builtin.ts";

const ANNEXES = 30;
const CLAUSES = [
  "仪器设备每半年检查一次，检查结果记入台账，发现隐患应当在五个工作日内处理完毕。",
  "使用人员经培训合格后方可独立操作，操作过程中不得擅自更改已经校准的参数。",
  "样品由专人登记保管，检测结束后按照约定退还或者销毁，并保留完整的交接记录。",
];

const annex = (at: number): string =>
  `<w:p><w:r><w:br w:type="page"/></w:r></w:p>${paragraph(`附件${at + 1} 管理办法`)}${Array.from({ length: 12 }, (_, clause) => paragraph(`第${clause + 1}条 ${CLAUSES[(at + clause) % CLAUSES.length]}`)).join("")}`;

export async function measureTokens(): Promise<void> {
  await using endpoint = createServer((request, response) => {
    void json(request).then((body) => {
      const texts = (body as { messages: { content: string }[] }).messages.map(({ content }) => content);
      const message = { content: JSON.stringify({ values: honestReading(texts[1]!) }) };
      response.setHeader("content-type", "application/json");
      response.end(
        JSON.stringify({
          choices: [{ finish_reason: "stop", message }],
          usage: { prompt_tokens: estimateTokens(texts.join("")), completion_tokens: 0 },
        }),
      );
    });
  }).listen(0, "127.0.0.1");
  await once(endpoint, "listening");
  using folder = scratchFolder();
  const annexes = Array.from({ length: ANNEXES }, (_, at) => annex(at)).join("");
  const file = folder.write(
    "annexed.docx",
    editedDocx("01-prose-docx.docx", (xml) => xml.replace("<w:sectPr", `${annexes}<w:sectPr`)),
  );
  const model = {
    FORMWRIGHT_MODEL: "scripted",
    OPENAI_BASE_URL: `http://127.0.0.1:${(endpoint.address() as AddressInfo).port}`,
  };
  const readAll = folder.write("all.json", JSON.stringify({ ...builtinForm("project-application"), read: "all" }));
  const ways = {
    "In rounds": await extract("project-application", [file], model),
    "Whole, in one call": await extract(readAll, [file], { ...model, FORMWRIGHT_MODEL_CALL_TOKENS: "50000" }),
  };
  for (const [way, { results }] of Object.entries(ways)) {
    const { usage, coverage, drafts } = results[0]!;
    const values = Object.values(drafts[0]!.fields).filter(({ value }) => value !== null).length;
    console.log(
      `${way}: ${usage.input_tokens} tokens in ${usage.model_calls} calls, ${coverage.pages_scanned} of ${coverage.pages_total} pages, ${values} fields found.`,
    );
  }
}
