// A SOCKS5 proxy on loopback, for a program that opens its own connections. Names are resolved here, by the guard.
import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { pipeline } from "node:stream/promises";
import ipaddr from "ipaddr.js";
import type { Guard } from "./guard.ts";

export interface Proxy extends Disposable {
  url: string;
}

const [VERSION, NO_AUTHENTICATION, CONNECT] = [5, 0, 1];
const [IPV4, NAME] = [1, 3];
const [SUCCEEDED, NOT_ALLOWED] = [0, 2];

const replyOf = (code: number): Buffer => Buffer.from([VERSION, code, 0, IPV4, 0, 0, 0, 0, 0, 0]);

async function take(socket: Socket, length: number, signal: AbortSignal): Promise<Buffer> {
  for (;;) {
    const bytes: Buffer | null = socket.read(length);
    if (bytes?.length === length) return bytes;
    if (bytes || !socket.readable) throw new Error("The client has gone.");
    await once(socket, "readable", { signal });
  }
}

async function serve(client: Socket, connect: Guard["connect"], signal: AbortSignal): Promise<void> {
  const next = (length: number): Promise<Buffer> => take(client, length, signal);
  await next((await next(2))[1]!);
  client.write(Buffer.from([VERSION, NO_AUTHENTICATION]));
  const [, command, , kind] = await next(4);
  if (command !== CONNECT) throw new Error("Only TCP is carried.");
  const host =
    kind === NAME
      ? (await next((await next(1))[0]!)).toString()
      : ipaddr.fromByteArray([...(await next(kind === IPV4 ? 4 : 16))]).toString();
  const server = await connect(host, (await next(2)).readUInt16BE(), signal).catch(() => null);
  if (!server) return void client.end(replyOf(NOT_ALLOWED));
  client.write(replyOf(SUCCEEDED));
  await Promise.all([pipeline(client, server, { signal }), pipeline(server, client, { signal })]);
}

export async function startProxy(connect: Guard["connect"]): Promise<Proxy> {
  const closed = new AbortController();
  const server = createServer((client) => {
    client.on("error", () => {});
    serve(client, connect, AbortSignal.any([closed.signal])).catch(() => client.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `socks5://127.0.0.1:${(server.address() as AddressInfo).port}`,
    [Symbol.dispose]() {
      closed.abort();
      server.close();
    },
  };
}
