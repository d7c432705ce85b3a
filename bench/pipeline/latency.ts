// Single documents and a stream of digital invoices on a running server, and the command from start to exit.
import { Readable } from "node:stream";
import { freshCopy, percentile, startServer, timed } from "../api/server.ts";
import { extract, pathOf, seconds } from "./command.ts";
import { editedDocx } from "./inputs.ts";

const DOCX = "01-lines-docx.docx";
const DIGITAL_SAMPLES = ["invoice", "cn-rail-ticket"];
const [INVOICES, CLIENTS] = [300, 8];

async function medianOf(tries: number, work: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  while (times.length < tries) times.push(await timed(work));
  return percentile(times, 0.5);
}

export async function measureLatency(): Promise<void> {
  console.log(
    `extract of one DOCX, start to exit: ${seconds(await medianOf(5, () => extract("project-application", [pathOf(`test/fixtures/${DOCX}`)])))}.`,
  );
  await using server = await startServer();
  const tenant = server.tenant("bench");
  let invoices = 0;
  function invoice(): Promise<unknown> {
    const form = DIGITAL_SAMPLES[invoices++ % DIGITAL_SAMPLES.length]!;
    return tenant.extract(form, freshCopy(`${form}.pdf`));
  }
  const stream = (count: number): Promise<void> =>
    Readable.from(Array<number>(count).fill(0)).forEach(async () => void (await invoice()), { concurrency: CLIENTS });
  let copies = 0;
  const cases: [string, number, () => Promise<unknown>][] = [
    ["A 2-page scan", 7, () => tenant.extract("project-application", freshCopy("project-application.pdf"))],
    [
      "A DOCX",
      21,
      () =>
        tenant.extract(
          "project-application",
          editedDocx(DOCX, (xml) => xml + " ".repeat(++copies)),
        ),
    ],
    ["A one-page digital PDF", 21, invoice],
  ];
  await stream(INVOICES / 5);
  for (const [name, tries, work] of cases)
    console.log(`${name}, upload to result: ${(await medianOf(tries, work)).toFixed(0)} ms.`);
  console.log(
    `Digital invoices from ${CLIENTS} clients: ${((1000 * INVOICES) / (await timed(() => stream(INVOICES)))).toFixed(1)} a second.`,
  );
}
