import { once } from "node:events";
import { connect } from "node:net";
import { expect, it } from "vitest";
import { createGuard } from "./guard.ts";
import { listen } from "./loopback.testkit.ts";
import { startProxy } from "./proxy.ts";

/** Asks the proxy for one of the test's own servers, and gives the proxy's reply code with all that followed. */
async function through(proxy, port) {
  const socket = connect(Number(new URL(proxy.url).port), "127.0.0.1");
  await once(socket, "connect");
  socket.write(Buffer.from([5, 1, 0, 5, 1, 0, 3, 9, ...Buffer.from("localhost"), port >> 8, port & 255]));
  const chunks = [];
  for await (const chunk of socket) {
    chunks.push(chunk);
    const bytes = Buffer.concat(chunks);
    if (bytes.length === 12 && bytes[3] === 0) socket.write("GET / HTTP/1.0\r\n\r\n");
  }
  const bytes = Buffer.concat(chunks);
  return [bytes[3], bytes.subarray(12).toString().split("\r\n").at(-1)];
}

it("carries what the guard allows, and refuses the rest", async () => {
  await using open = await listen((_, response) => response.end("open"));
  await using hidden = await listen((_, response) => response.end("hidden"));
  const guard = createGuard({}, [open.host]);
  using proxy = await startProxy((...where) => guard.connect(...where));
  expect([await through(proxy, open.port), await through(proxy, hidden.port)]).toEqual([
    [0, "open"],
    [2, ""],
  ]);
});
