import { CodedError } from "@formwright/contracts/failure";
import {
  Agent,
  buildConnector,
  FormData as UndiciFormData,
  fetch as undiciFetch,
  type RequestInit as UndiciInit,
} from "undici";
import { type Guard, NotConnected, portOf, unreachable, webUrl } from "./guard.ts";

export interface FetchLimits {
  /** For the whole exchange, from the name's look-up to the reply's last byte. */
  timeoutMs: number;
  /** Of the reply, after it is decompressed. */
  maxBytes: number;
}

export type Fetch = (url: string | URL | Request, init?: RequestInit) => Promise<Response>;

const secure = buildConnector({ allowH2: false });

/** Each request has connections of its own: none outlives its check, and no send fails on one that has gone stale. */
function agentOf(guard: Guard, signal: AbortSignal, onConnected: () => void): Agent {
  const connect: buildConnector.connector = (options, done) => {
    const finish: buildConnector.Callback = (...[error, socket]) => {
      if (error) return done(error instanceof NotConnected ? error : unreachable(options.hostname, error), null);
      onConnected();
      done(null, socket);
    };
    guard.connect(options.hostname, portOf(options), signal).then(
      (httpSocket) =>
        options.protocol === "https:" ? secure({ ...options, httpSocket }, finish) : finish(null, httpSocket),
      (error: Error) => finish(error, null),
    );
  };
  return new Agent({ connect, headersTimeout: 0, bodyTimeout: 0 });
}

async function bytesOf(body: AsyncIterable<Uint8Array>, maxBytes: number): Promise<Uint8Array<ArrayBuffer>> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > maxBytes)
      throw new CodedError("reply_too_large", `The reply is larger than ${maxBytes.toLocaleString("en")} bytes.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** undici encodes only its own kind of form. */
function bodyOf(body: RequestInit["body"]): unknown {
  if (!(body instanceof FormData)) return body;
  const form = new UndiciFormData();
  for (const [name, value] of body) form.append(name, value);
  return form;
}

/**
 * A `fetch` whose every connection, also after a redirect, passes the guard. The reply is read whole before it is
 * returned. It throws a CodedError: NotConnected if nothing was sent; else `timeout`, `reply_too_large`,
 * `connection_lost`, or a refused redirect's `address_not_allowed`.
 */
export function guardedFetch(guard: Guard, { timeoutMs, maxBytes }: FetchLimits): Fetch {
  return async (address, init = {}) => {
    if (address instanceof Request) throw new TypeError("Pass the URL and the options apart.");
    const url = webUrl(String(address));
    const deadline = AbortSignal.timeout(timeoutMs);
    const signal = init.signal ? AbortSignal.any([init.signal, deadline]) : deadline;
    let connected = false;
    const dispatcher = agentOf(guard, signal, () => (connected = true));
    try {
      const reply = await undiciFetch(url, { ...init, body: bodyOf(init.body), signal, dispatcher } as UndiciInit);
      const body = reply.body && (await bytesOf(reply.body, maxBytes));
      return new Response(body, { status: reply.status, headers: [...reply.headers] });
    } catch (error) {
      init.signal?.throwIfAborted();
      if (error instanceof CodedError) throw error;
      const cause = error instanceof Error ? error.cause : undefined;
      if (!connected) throw cause instanceof NotConnected ? cause : unreachable(url.hostname, cause ?? error);
      if (deadline.aborted) throw new CodedError("timeout", `${url.hostname} did not answer within ${timeoutMs} ms.`);
      if (cause instanceof NotConnected) throw new CodedError(cause.code, `After a redirect: ${cause.message}`);
      throw new CodedError("connection_lost", `The connection to ${url.hostname} ended without a whole reply.`, {
        cause,
      });
    } finally {
      await dispatcher.destroy();
    }
  };
}
