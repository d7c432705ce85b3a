import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { guardedFetch } from "./fetch.ts";
import { createGuard, NotConnected } from "./guard.ts";
import { listen } from "./loopback.testkit.ts";

// Every URL here is of a server that the test has started.
const fetchAllowing = (allow, limits) =>
  guardedFetch(createGuard({ FORMWRIGHT_EGRESS_ALLOW: allow }, []), { timeoutMs: 5000, maxBytes: 1000, ...limits });
const failureOf = (reply) =>
  reply.then(
    () => null,
    (error) => ({ code: error.code, sent: !(error instanceof NotConnected) }),
  );

describe("the guarded fetch", () => {
  it("exchanges a request with a listed host", async () => {
    await using server = await listen(
      (request, response) =>
        void text(request).then((body) => response.writeHead(201, { "x-a": request.headers["x-a"] }).end(body)),
    );
    const reply = await fetchAllowing("127.0.0.1")(`http://localhost:${server.port}`, {
      method: "POST",
      body: "发票",
      headers: new Headers({ "x-a": "b" }),
    });
    expect([reply.status, reply.headers.get("x-a"), await reply.text()]).toEqual([201, "b", "发票"]);
  });

  it("reaches no other, directly or by a redirect", async () => {
    let reached = 0;
    await using hidden = await listen((_, response) => response.end(String(++reached)));
    await using open = await listen((_, response) => response.writeHead(307, { location: hidden.url }).end());
    const fetch = fetchAllowing(open.host);
    expect(await failureOf(fetch(`http://2130706433:${hidden.port}`))).toEqual({
      code: "address_not_allowed",
      sent: false,
    });
    expect(await failureOf(fetch(open.url))).toEqual({ code: "address_not_allowed", sent: true });
    expect(reached).toBe(0);
  });

  it("bounds a reply's time and its unpacked size", async () => {
    await using server = await listen((request, response) => {
      if (request.url === "/slow") response.write("a");
      else if (request.url === "/cut") response.destroy();
      else response.writeHead(200, { "content-encoding": "gzip" }).end(gzipSync("a".repeat(100_000)));
    });
    expect(await failureOf(fetchAllowing(server.host, { timeoutMs: 500 })(`${server.url}/slow`))).toEqual({
      code: "timeout",
      sent: true,
    });
    expect(await failureOf(fetchAllowing(server.host)(`${server.url}/cut`))).toEqual({
      code: "connection_lost",
      sent: true,
    });
    expect(await failureOf(fetchAllowing(server.host)(`${server.url}/big`))).toEqual({
      code: "reply_too_large",
      sent: true,
    });
  });

  it("knows that nothing was sent when TLS fails", async () => {
    await using server = await listen((_, response) => response.end());
    expect(await failureOf(fetchAllowing(server.host)(`https://${server.host}`))).toEqual({
      code: "unreachable",
      sent: false,
    });
  });
});
