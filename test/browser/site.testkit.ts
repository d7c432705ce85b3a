import { join } from "node:path";
import { afterAll, afterEach, expect } from "vitest";
import { pipelineNames } from "../../services/cli/src/services.ts";
import { accessibilityFaults, launchChromium, printPdf } from "../../services/web/src/browser.testkit.ts";
import { startServer } from "../api/server.testkit.ts";

const PATIENCE_MS = 45_000;
const LAPTOP = { width: 1366, height: 768 };

/** Waits until `read` gives what the matcher after it wants. */
export const eventually = (read) => expect.poll(read, { timeout: PATIENCE_MS });

/** The real services and a real browser. A test fails if a page throws, breaks its policy or calls another host. */
export async function startSite(env = {}) {
  const [server, browser] = await Promise.all([
    startServer({ services: [...pipelineNames, "deliver"], env }),
    launchChromium(),
  ]);
  const complaints = [];
  afterAll(() => browser.close());
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(complaints.splice(0)).toEqual([]);
  });

  /** A browser of its own, which has opened the sign-in link for `client` unless that is null. */
  async function visit(client, path = "", locale = "en-US") {
    const context = await browser.newContext({
      baseURL: `${server.url}/app/`,
      viewport: LAPTOP,
      locale,
      reducedMotion: "reduce",
    });
    context.setDefaultTimeout(PATIENCE_MS);
    const page = await context.newPage();
    page.on("pageerror", (error) => complaints.push(error.stack));
    page.on("console", (line) => /Content Security|Trusted/i.test(line.text()) && complaints.push(line.text()));
    page.on("request", (request) => new URL(request.url()).origin === server.url || complaints.push(request.url()));
    page.on("dialog", (dialog) =>
      dialog.type() === "beforeunload" ? dialog.accept() : complaints.push(dialog.message()),
    );
    if (client) {
      await page.goto(`sign-in#token=${client.key}`);
      await page.getByRole("navigation").waitFor();
    }
    if (path || !client) await page.goto(path);
    return page;
  }

  return { ...server, visit, print: (html) => printPdf(browser, html) };
}

/** Checks the screen with axe. With SCREENSHOTS set to a folder, also keeps its picture there. */
export async function inspect(page, name) {
  await eventually(() => page.getByRole("status", { name: /^(Loading|加载中)$/ }).count()).toBe(0);
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), caret: "initial" });
  expect.soft(await accessibilityFaults(page), name).toEqual([]);
}

export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const field = (page, name) => page.getByRole("textbox", { name, exact: true });
export const seen = (page, text) => page.getByText(text).first().waitFor();
export const focused = (page) =>
  page.evaluate(
    () =>
      document.activeElement.ariaLabel ?? (document.activeElement.labels?.[0] ?? document.activeElement).textContent,
  );
export const link = (page, name) => page.getByRole("link", { name, exact: true }).click();
export const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
