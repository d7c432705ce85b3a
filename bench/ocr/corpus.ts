// The scans of a corpus, as picture files that every reader can open.
import { existsSync } from "node:fs";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { defaultLimits } from "../../libs/contracts/src/limits.ts";
import { openDocument } from "../../services/render/src/document.ts";

export interface Sample {
  /** One for each page. */
  pictures: string[];
  values: string[];
}

type Values = Record<string, string | number | null>;
interface Truth {
  drafts?: { fields: Values; slots?: Record<string, Values[]> }[];
}

/** Later pages of long files are annexes, with no labelled values. */
const PAGES_PER_FILE = 3;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

const truthPathOf = (path: string): string => path.replace(/\.[^./]+$/, ".truth.json");

async function valuesOf(path: string): Promise<string[]> {
  const { drafts = [] } = JSON.parse(await readFile(truthPathOf(path), "utf8")) as Truth;
  const records = drafts.flatMap(({ fields, slots = {} }) => [fields, ...Object.values(slots).flat()]);
  // Lower-case words are the keys of options, which are not printed. Bare numbers are counts, found on any page.
  return records
    .flatMap((record) => Object.values(record))
    .filter((value) => typeof value === "string" && !/^[a-z_]+$/.test(value)) as string[];
}

async function scansOf(path: string): Promise<Uint8Array[]> {
  const document = await openDocument(await readFile(path), { limits: defaultLimits });
  const pictures: Uint8Array[] = [];
  for (let page = 1; page <= Math.min(document.pageCount, PAGES_PER_FILE); page++) {
    const { picture } = await document.page(page);
    if (picture) pictures.push(picture);
  }
  await document.close();
  return pictures;
}

/** Takes whole files, spread evenly over `folder`, until it has `pages` scans. Their pictures are named after `prefix`. */
export async function samplesIn(folder: string, pages: number, prefix: string): Promise<Sample[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const paths = entries
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => !path.endsWith(".json") && existsSync(truthPathOf(path)))
    .toSorted();
  const spread = paths.map((path, at) => ({ path, rank: (at * GOLDEN_RATIO) % 1 })).toSorted((a, b) => a.rank - b.rank);
  const samples: Sample[] = [];
  let taken = 0;
  for (const { path } of spread) {
    if (taken >= pages) break;
    const values = await valuesOf(path);
    const scans = values.length ? await scansOf(path) : [];
    const pictures = scans.map(() => `${prefix}-${taken++}`);
    await Promise.all(pictures.map((picture, at) => writeFile(picture, scans[at]!)));
    if (pictures.length) samples.push({ pictures, values });
  }
  return samples;
}
