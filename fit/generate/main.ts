// Usage: node fit/generate/main.ts OUT_DIR COUNT [SEED]. Writes fictional PDFs, each with its form and true values.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PDFDocument } from "@cantoo/pdf-lib";
import { chromium, type Page } from "playwright-core";
import { type Kind, kinds, languageNamed } from "./data.ts";
import { Dice } from "./dice.ts";
import { pageOf } from "./page.ts";
import { Plan } from "./plan.ts";
import { truthOf } from "./truth.ts";

const ATTEMPTS = 30;
const SPILLS = `[...document.querySelectorAll("body, div")].some((box) => box.scrollWidth > box.clientWidth + 3)`;

/** Draws again when text spills out of its place or the pages are too many. */
async function print(tab: Page, kind: Kind, language: string, seed: number[]): Promise<{ pdf: Buffer; truth: object }> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const plan = new Plan(kind, languageNamed(language), new Dice([...seed, attempt], language));
    const { html, width } = pageOf(plan);
    await tab.setViewportSize({ width, height: 200 });
    await tab.setContent(html);
    if (await tab.evaluate(SPILLS)) continue;
    const pdf = await tab.pdf({ preferCSSPageSize: true, printBackground: true });
    const pages = (await PDFDocument.load(pdf)).getPageCount();
    if (pages <= (kind.style === "till" ? 1 : 2)) return { pdf, truth: truthOf(plan) };
  }
  throw new Error(`${kind.name} in ${language} did not fit its pages in ${ATTEMPTS} attempts.`);
}

const [out, count, seed = "1"] = process.argv.slice(2);
if (!out || !/^\d+$/.test(count ?? "") || !/^\d+$/.test(seed)) {
  console.error("Usage: node fit/generate/main.ts OUT_DIR COUNT [SEED]");
  process.exit(2);
}

const turns = kinds.flatMap((kind) => Array.from({ length: kind.weight }, () => kind));
const made = new Map<Kind, number>();
await using browser = await chromium.launch({
  executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--font-render-hinting=none"],
});
const tab = await browser.newPage();
for (let at = 0; at < Number(count); at++) {
  const kind = turns[at % turns.length]!;
  const number = made.get(kind) ?? 0;
  made.set(kind, number + 1);
  const language = kind.languages[number % kind.languages.length]!;
  const { pdf, truth } = await print(tab, kind, language, [Number(seed), number, ...Buffer.from(kind.name)]);
  const folder = kind.builtin ? `${kind.name}-${language}` : kind.name;
  const path = join(out, folder, `${folder}-${seed}-${number + 1}`);
  mkdirSync(join(out, folder), { recursive: true });
  writeFileSync(`${path}.pdf`, pdf);
  writeFileSync(`${path}.truth.json`, `${JSON.stringify(truth)}\n`);
}
