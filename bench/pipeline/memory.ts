// The OCR workers' memory over 1,000 pages, and what pages cost that a file holds but a run does not read.
import { builtinForm } from "../../libs/forms/src/builtin.ts";
import { extract, scratchFolder, seconds } from "./command.ts";
import { longScan } from "./inputs.ts";
import { treeOf } from "./processes.ts";

const PAGES = 1000;

/** The largest resident size among the OCR workers under this process. */
const workerMb = (): number =>
  Math.max(
    0,
    ...treeOf(process.pid)
      .filter(({ command }) => command.includes("ocr/src/sandboxed"))
      .map(({ residentMb }) => residentMb),
  );

export async function measureMemory(): Promise<void> {
  using folder = scratchFolder();
  const [short, long] = [folder.write("short.pdf", await longScan(2)), folder.write("long.pdf", await longScan(PAGES))];
  for (const file of [short, long]) {
    const { ms, results } = await extract("project-application", [file]);
    console.log(
      `A scan of ${results[0]!.coverage.pages_total} pages, ${results[0]!.coverage.pages_scanned} of them read: ${seconds(ms)}.`,
    );
  }
  const { fields, key, title } = builtinForm("project-application")!;
  const readAll = folder.write("all.json", JSON.stringify({ key, title, fields, read: "all" }));
  const sizes: number[] = [];
  using _sampling = setInterval(() => sizes.push(workerMb()), 1000);
  const { ms, results } = await extract(readAll, [long], { FORMWRIGHT_PAGE_CAP: String(PAGES) });
  const peaks = [0, 1, 2, 3].map((quarter) =>
    Math.max(...sizes.slice((quarter * sizes.length) / 4, ((quarter + 1) * sizes.length) / 4)).toFixed(0),
  );
  console.log(
    `OCR of ${results[0]!.usage.ocr_pages} pages: ${seconds(ms)}. A worker's peak in each quarter: ${peaks.join(", ")} MB.`,
  );
}
