// A Chromium whose only way out is the guard.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { plainHost } from "@formwright/egress/addresses";
import { type Guard, portOf } from "@formwright/egress/guard";
import { startProxy } from "@formwright/egress/proxy";
import { type Environment, readSettings } from "@formwright/runtime/settings";
import { type BrowserContext, chromium } from "playwright-core";
import { z } from "zod";
import { StepError } from "../kind.ts";

/** Beyond Playwright's own: nothing in the background, no DNS, and no UDP, which would pass the proxy by. */
const FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-domain-reliability",
  "--disable-sync",
  "--no-pings",
  "--disable-quic",
  "--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1",
  "--webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
];

const siteOf = (host: string, port: number): string => `${plainHost(host)} ${port}`;

/** Only the sites of `urls` can be reached, so whatever Chromium or a page would contact by itself fails. */
export async function launch(
  env: Environment,
  guard: Guard,
  urls: string[],
  cleanUp: AsyncDisposableStack,
): Promise<BrowserContext> {
  const settings = readSettings(env, {
    FORMWRIGHT_CHROMIUM: z.string().default("/usr/bin/chromium"),
    FORMWRIGHT_CHROMIUM_SANDBOX: z.stringbool().default(true),
  });
  const sites = new Set(urls.map((url) => siteOf(new URL(url).hostname, portOf(new URL(url)))));
  const proxy = cleanUp.use(
    await startProxy((host, port, signal) =>
      sites.has(siteOf(host, port))
        ? guard.connect(host, port, signal)
        : Promise.reject(new Error("Not the target's.")),
    ),
  );
  const home = cleanUp.adopt(await mkdtemp(join(tmpdir(), "formwright-browser-")), (folder) =>
    rm(folder, { recursive: true, force: true, maxRetries: 3 }),
  );
  const browser = await chromium
    .launch({
      executablePath: settings.FORMWRIGHT_CHROMIUM,
      chromiumSandbox: settings.FORMWRIGHT_CHROMIUM_SANDBOX,
      args: FLAGS,
      proxy: { server: proxy.url, bypass: "<-loopback>" },
      // The service's own environment holds secrets.
      env: { PATH: env.PATH, HOME: home, TMPDIR: home },
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    })
    .catch((cause: unknown) => {
      const message =
        "Chromium did not start. The operator sets FORMWRIGHT_CHROMIUM, and FORMWRIGHT_CHROMIUM_SANDBOX=off where its sandbox cannot run.";
      throw new StepError("launch", "browser_unavailable", message, { cause });
    });
  cleanUp.defer(() => browser.close());
  const context = await browser.newContext({
    serviceWorkers: "block",
    acceptDownloads: false,
    viewport: { width: 1280, height: 900 },
  });
  // A save over a socket could not be counted.
  await context.routeWebSocket(/./, (socket) => socket.close());
  return context;
}
