import { once } from "node:events";
import { createServer } from "node:http";

/** A server of the test's own on 127.0.0.1. Dispose of it with `await using`, or call `close`. */
export async function listen(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  return { port, host: `127.0.0.1:${port}`, url: `http://127.0.0.1:${port}`, close, [Symbol.asyncDispose]: close };
}
