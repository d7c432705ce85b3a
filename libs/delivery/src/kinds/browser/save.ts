// Lets exactly one save request through. It is made from here, since Chromium repeats a POST whose connection breaks.
import { CodedError } from "@formwright/contracts/failure";
import type { Fetch } from "@formwright/egress/fetch";
import type { Route } from "playwright-core";
import { outcomeOf, outcomeOfError } from "../replies.ts";
import type { Sent } from "../kind.ts";
import type { BrowserTarget } from "./definition.ts";
import { orElse } from "./fill-form.ts";
import { buttonNamed } from "./read-page.ts";
import { drop, type Tab } from "./tab.ts";

const OF_THE_CONNECTION = /^(:.*|host|connection|keep-alive|content-length|(accept|content|transfer)-encoding)$/;

const carried = (headers: Iterable<[string, string]>): Record<string, string> =>
  Object.fromEntries([...headers].filter(([name]) => !OF_THE_CONNECTION.test(name)));

async function forward(route: Route, fetch: Fetch): Promise<Sent> {
  const request = route.request();
  try {
    const init = {
      method: request.method(),
      headers: carried(Object.entries(await request.allHeaders())),
      body: request.postDataBuffer(),
    };
    const reply = await fetch(request.url(), { ...init, redirect: "manual" });
    const { status } = reply;
    const cookies = reply.headers.getSetCookie();
    const headers = { ...carried(reply.headers), ...(cookies.length > 0 && { "set-cookie": cookies.join("\n") }) };
    const body = Buffer.from(await reply.clone().arrayBuffer());
    // After these two, the browser would send the form again.
    await (status === 307 || status === 308 ? drop(route) : route.fulfill({ status, headers, body })).catch(() => {});
    const sent = await outcomeOf(reply, "save");
    if (sent.outcome === "rejected") return { ...sent, reply: undefined };
    if (sent.outcome === "later") return sent;
    // Pages answer 200 to a form that they refuse, so only the list shows that a record was made.
    return {
      outcome: "unknown",
      failure: {
        code: `http_${status}`,
        stage: "save",
        message: `The save was answered with ${status}, and the record has not been found.`,
      },
    };
  } catch (error) {
    await drop(route).catch(() => {});
    return outcomeOfError(error, "save");
  }
}

export async function save(
  tab: Tab,
  { create }: BrowserTarget,
  fetch: Fetch,
  beforeSend: () => Promise<void>,
): Promise<Sent> {
  const start = create.save_url ?? `${new URL(create.url).origin}/`;
  const button = buttonNamed(tab.page, create.button);
  await orElse(
    button.click({ trial: true }),
    "label_not_found",
    `The page has no button "${create.button}" that can be pressed.`,
  );
  let saving: Promise<Sent> | undefined;
  tab.onWrite = async (route) => {
    if (saving || route.request().resourceType() === "ping" || !route.request().url().startsWith(start))
      return drop(route);
    saving = beforeSend().then(() => forward(route, fetch));
    await saving.catch(() => drop(route));
  };
  const unsettled = await button
    .click({ noWaitAfter: true })
    .then(() => tab.settle())
    .catch((error: unknown) => error);
  tab.onWrite = drop;
  if (!saving)
    throw new CodedError("not_saved", "Pressing the button sent no save request; the screenshot may show why.", {
      cause: unsettled,
    });
  return saving;
}
