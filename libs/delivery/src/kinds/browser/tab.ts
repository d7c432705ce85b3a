// One page, with what it has asked for: whether it has settled, and which of its writes may pass.
import { setTimeout as sleep } from "node:timers/promises";
import { CodedError } from "@formwright/contracts/failure";
import type { BrowserContext, Page, Request, Route } from "playwright-core";
import type { BrowserTarget } from "./definition.ts";

const DEFAULT_QUIET_MS = 500;
const POLL_MS = 50;
const READING = ["GET", "HEAD", "OPTIONS"];
const DATA = ["document", "xhr", "fetch"];
const COUNT_CHANGES = `window.formwrightChanges = 0;
  new MutationObserver(() => window.formwrightChanges++).observe(document, { subtree: true, childList: true, characterData: true })`;

export interface Tab {
  page: Page;
  /** Decides about each request that could change something. By default it is dropped. */
  onWrite: (route: Route) => Promise<void>;
  /** Since the last `open`: a request to one of the target's sites for a page or for data has failed. */
  hasFailed: boolean;
  /** Sites that the page asked for and that the target does not name. */
  strangers: Set<string>;
  open(url: string): Promise<number>;
  settle(): Promise<void>;
}

export const drop = (route: Route): Promise<void> => route.abort("aborted");

export async function openTab(context: BrowserContext, target: BrowserTarget, urls: string[]): Promise<Tab> {
  const { timeout_ms, quiet_ms = DEFAULT_QUIET_MS, harmless = [] } = target;
  const origins = new Set(urls.map((url) => new URL(url).origin));
  const loading = new Set<Request>();
  let requests = 0;
  context.setDefaultTimeout(timeout_ms);
  await context.addInitScript(COUNT_CHANGES);
  await context.route("**/*", (route, request) => {
    const isRead = READING.includes(request.method()) || harmless.some((start) => request.url().startsWith(start));
    return (isRead ? route.continue() : tab.onWrite(route)).catch(() => {});
  });
  const page = await context.newPage();

  function ended(request: Request, hasFailed: boolean): void {
    const { origin } = new URL(request.url());
    const isOurs = loading.delete(request);
    if (!origins.has(origin)) {
      if (hasFailed) tab.strangers.add(origin);
    } else if (isOurs && hasFailed && DATA.includes(request.resourceType())) tab.hasFailed = true;
  }
  page.on(
    "request",
    (request) => void (request.resourceType() !== "eventsource" && loading.add(request) && requests++),
  );
  page.on("response", (response) => void (response.status() >= 400 && ended(response.request(), true)));
  page.on("requestfinished", (request) => ended(request, false));
  page.on("requestfailed", (request) => ended(request, true));
  page.on("dialog", (dialog) => void dialog.accept().catch(() => {}));

  /** Differs from the last one unless the page is at rest. */
  async function pulse(): Promise<string | null> {
    if (loading.size > 0) return null;
    const changes = page
      .evaluate(`document.querySelector('[aria-busy="true"]') ? null : window.formwrightChanges`)
      .catch(() => null);
    const count = await Promise.race([changes, sleep(timeout_ms, null, { ref: false })]);
    return typeof count === "number" ? `${requests} ${count}` : null;
  }

  const tab: Tab = {
    page,
    onWrite: drop,
    hasFailed: false,
    strangers: new Set(),
    async open(url) {
      loading.clear();
      tab.hasFailed = false;
      const response = await page.goto(url, { waitUntil: "domcontentloaded" });
      await tab.settle();
      return response?.status() ?? 200;
    },
    async settle() {
      const deadline = Date.now() + timeout_ms + quiet_ms;
      for (let last: string | null = null, since = Date.now(); Date.now() < deadline; await sleep(POLL_MS)) {
        const now = await pulse();
        if (now === null || now !== last) [last, since] = [now, Date.now()];
        else if (Date.now() - since >= quiet_ms) return;
      }
      throw new CodedError("not_settled", `The page was still loading or changing after ${timeout_ms} ms.`);
    },
  };
  return tab;
}
