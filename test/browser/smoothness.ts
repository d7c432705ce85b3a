// Measures the review screen on a long document. Usage: node bin/tool.js node test/browser/smoothness.ts [ROWS] [MORE_PAGES]
import { percentile, startServer } from "../../bench/api/server.ts";
import { launchChromium, printPdf } from "../../services/web/src/browser.testkit.ts";
import { longOrderHtml, ORDER_FORM } from "./orders.testkit.ts";

const REPEATS = 60;
const [rows = 500, sheets = 186] = process.argv.slice(2).map(Number);

await using server = await startServer();
await using browser = await launchChromium();
const tenant = server.tenant("bench");
const rules = [...ORDER_FORM.rules, { sum: ["items.amount"], equals: "subtotal" }];
await tenant.client.PUT("/v1/forms/{key}", {
  params: { path: { key: "order" } },
  body: { ...ORDER_FORM, read: "all", rules },
});
const run = await tenant.extract("order", await printPdf(browser, longOrderHtml(rows, sheets)));

const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: "en-US" });
await page.goto(`${server.url}/app/sign-in#token=${tenant.key}`);
await page.getByRole("navigation").waitFor();
await page.goto(`${server.url}/app/runs/${run.id}`);
await page.locator(".row input[data-number]").nth(1).focus();

// CPU time of the page's main thread, which other programs on the machine disturb less than they do the clock.
const devtools = await page.context().newCDPSession(page);
await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
const busyMs = async () =>
  (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value * 1000;

const actions = {
  "move down a row": () => page.keyboard.press("ArrowDown"),
  "type in a summed cell": (at) => page.keyboard.press(at % 2 ? "Backspace" : "1"),
  "scroll the table 100 px": () => page.evaluate("document.querySelector('.rows').scrollTop += 100"),
  "scroll the pages 300 px": () => page.evaluate("document.querySelector('.pages').scrollTop += 300"),
};
console.log(`${run.coverage.pages_total} pages, ${run.drafts[0].slots.items.length} rows`);
for (const [name, act] of Object.entries(actions)) {
  const times = [];
  for (let at = 0; at < REPEATS; at++) {
    const before = await busyMs();
    await act(at);
    await page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))");
    times.push((await busyMs()) - before);
  }
  console.log(`${name}: median ${percentile(times, 0.5).toFixed(1)} ms, p95 ${percentile(times, 0.95).toFixed(1)} ms`);
}
console.log(`${await page.locator("*").count()} elements in the page`);
