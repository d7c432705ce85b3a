// The fixed flow: sign in, open, fill, check, save; then find and read. Each step has its own error and screenshot.
import { CodedError } from "@formwright/contracts/failure";
import { guardedFetch } from "@formwright/egress/fetch";
import { cellDifferences, differencesOf } from "../../differences.ts";
import type { Parcel } from "../../parcel.ts";
import { type Connector, StepError, type Surroundings } from "../kind.ts";
import type { BrowserTarget } from "./definition.ts";
import { fillControl, fillForm, orElse } from "./fill-form.ts";
import { launch } from "./launch.ts";
import { readList } from "./read-list.ts";
import { buttonNamed, cellsWithKey, controlNamed, readRecord } from "./read-page.ts";
import { save } from "./save.ts";
import { drop, openTab, type Tab } from "./tab.ts";

const MAX_REPLY_BYTES = 16 * 2 ** 20;
const SCREENSHOT = {
  type: "jpeg",
  quality: 60,
  fullPage: true,
  clip: { x: 0, y: 0, width: 1600, height: 4000 },
  timeout: 5000,
} as const;

async function open(tab: Tab, url: string): Promise<void> {
  const status = await tab.open(url);
  if (status >= 400) throw new CodedError(`http_${status}`, `The page answered ${status}.`);
}

async function signIn(
  tab: Tab,
  { url, button }: NonNullable<BrowserTarget["login"]>,
  credentials: Record<string, string>,
): Promise<void> {
  tab.onWrite = (route) => route.continue();
  await open(tab, url);
  for (const [label, value] of Object.entries(credentials))
    await fillControl(tab, controlNamed(tab.page, label), label, value);
  await orElse(buttonNamed(tab.page, button).click(), "label_not_found", `The page has no button "${button}".`);
  await tab.settle();
  tab.onWrite = drop;
  if (await buttonNamed(tab.page, button).isVisible())
    throw new CodedError("login_failed", "The sign-in page is still there; check the credentials.");
}

/** The keys of the fields in which the form differs from the preview. */
async function differingKeys(tab: Tab, parcel: Parcel): Promise<string[]> {
  const record = await readRecord(tab.page, parcel);
  return [
    ...new Set(
      [...cellDifferences(cellsWithKey(parcel), parcel.body, record), ...differencesOf(parcel, record)].map(
        ({ key }) => key,
      ),
    ),
  ];
}

export async function connectBrowser(
  target: BrowserTarget,
  urls: string[],
  surroundings: Surroundings,
): Promise<Connector> {
  const { env, guard, secrets, signal } = surroundings;
  const fetch = guardedFetch(guard, { timeoutMs: target.timeout_ms, maxBytes: MAX_REPLY_BYTES });
  await Promise.all(urls.map((url) => guard.check(url)));
  await using starting = new AsyncDisposableStack();
  const context = await launch(env, guard, urls, starting);
  const tab = await openTab(context, target, urls);
  const stop = (): void => void context.close().catch(() => {});
  signal.addEventListener("abort", stop);
  starting.defer(() => signal.removeEventListener("abort", stop));

  async function step<T>(name: string, work: () => Promise<T>): Promise<T> {
    try {
      return await orElse(work(), "page_failed", "The page could not be loaded or did not respond.");
    } catch (error) {
      const { code, message } = error as CodedError;
      const note =
        tab.strangers.size > 0
          ? ` It asked for ${[...tab.strangers].slice(0, 5).join(", ")}, which \`origins\` does not list.`
          : "";
      throw new StepError(name, code, message + note, { cause: error });
    } finally {
      await tab.page
        .screenshot(SCREENSHOT)
        .then((jpeg) => surroundings.keepScreenshot(name, jpeg))
        .catch(() => {});
    }
  }

  const { login, create, find } = target;
  if (login) await step("login", () => signIn(tab, login, secrets));
  const cleanUp = starting.move();
  return {
    async create(parcel, beforeSend) {
      await step("open", () => open(tab, create.url));
      await step("fill", () => fillForm(tab, parcel, create.add_row));
      await step("check", async () => {
        // A script that runs late may have cleared what was typed before it.
        if ((await differingKeys(tab, parcel)).length === 0) return;
        await fillForm(tab, parcel, create.add_row);
        const keys = await differingKeys(tab, parcel);
        if (keys.length > 0)
          throw new CodedError(
            "form_differs",
            `The form does not keep what is typed in: ${keys.join(", ")}. It was not saved.`,
          );
      });
      return step("save", () => save(tab, target, fetch, beforeSend));
    },
    find: (parcel) => step("find", () => readList(tab, find, parcel)),
    read: (id, parcel) =>
      step("read", async () => {
        const url = URL.parse(id, find.url);
        if (url?.origin !== new URL(find.url).origin) return null;
        const status = await tab.open(url.href);
        if (status === 404) return null;
        if (tab.hasFailed) throw new CodedError("page_failed", "A part of the record's page failed to load.");
        return readRecord(tab.page, parcel);
      }),
    close: () => cleanUp.disposeAsync(),
  };
}
