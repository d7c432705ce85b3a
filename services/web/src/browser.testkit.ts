import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { chromium } from "playwright-core";

const QUIET = ["gpu", "quic", "background-networking", "component-update", "sync"].map((part) => `--disable-${part}`);

export function launchChromium() {
  const executablePath = ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
  if (!executablePath) throw new Error("The browser tests need chromium on the PATH.");
  return chromium.launch({ executablePath, args: [...QUIET, "--no-first-run"] });
}

/** What axe finds against WCAG 2.2 AA, one line for each element. */
export async function accessibilityFaults(page) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  const options = { runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], preload: false };
  const { violations } = await page.evaluate(`axe.run(${JSON.stringify(options)})`);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}

/** A PDF with a text layer. */
export async function printPdf(browser, html) {
  const page = await browser.newPage();
  await page.setContent(
    `<style>body{font:12pt sans-serif}td,th{border:1px solid;padding:3px 8px}table{border-collapse:collapse}</style>${html}`,
  );
  return page.pdf({ format: "A4", margin: { top: "2cm", bottom: "2cm", left: "2cm", right: "2cm" } });
}
