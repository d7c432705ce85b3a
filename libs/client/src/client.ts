// The client: openapi-fetch over the generated types, and the few things that OpenAPI cannot describe.
import { EventSourceParserStream } from "eventsource-parser/stream";
import createFetchClient, { type Client as FetchClient } from "openapi-fetch";
import type { components, paths } from "./generated/schema.ts";

export type Schemas = components["schemas"];
export type Client = FetchClient<paths>;

/** With no key, a browser's session cookie is used. */
export const createClient = ({ url, key }: { url: string; key?: string }): Client =>
  createFetchClient<paths>({ baseUrl: url, headers: key ? { authorization: `Bearer ${key}` } : {} });

/** A refusal by the server. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: string;
  /** In seconds, where the server says when to try again. */
  readonly retryAfter: number | null;

  /** A proxy's error page has no problem in it. */
  constructor(response: Response, problem?: Partial<Schemas["Problem"]>) {
    super(problem?.detail ?? `The server answered ${response.status}.`);
    this.status = response.status;
    this.code = problem?.code ?? "http_error";
    this.retryAfter = Number(response.headers.get("retry-after")) || null;
  }
}

/** Gives a call's data, or throws an ApiError. */
export async function dataOf<Data>(
  call: Promise<{ data?: Data; error?: Schemas["Problem"]; response: Response }>,
): Promise<Data> {
  const { data, error, response } = await call;
  if (!response.ok) throw new ApiError(response, error);
  return data as Data;
}

/** Spread this into a call whose body is not JSON: a file, YAML or CSV. */
export const rawBody = (
  content: Blob | string,
  type = "application/octet-stream",
): { body: string; bodySerializer: () => Blob | string; headers: Record<string, string> } => ({
  body: "",
  bodySerializer: () => content,
  headers: { "content-type": type },
});

export interface StreamedEvent {
  id: number;
  type: string;
  data: unknown;
}

const RECONNECT_MS = 1000;

async function* connection(
  client: Client,
  id: string,
  after: number,
  signal?: AbortSignal,
): AsyncGenerator<StreamedEvent> {
  const body = await dataOf(
    client.GET("/v1/runs/{id}/events", { params: { path: { id }, query: { after } }, parseAs: "stream", signal }),
  );
  const reader = body!.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream()).getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      yield { id: Number(next.value.id), type: next.value.event!, data: JSON.parse(next.value.data) };
    }
  } finally {
    reader.cancel().catch(() => {});
  }
}

/** Yields a run's events until it ends, with no gap and no repeat, through lost connections and restarts. */
export async function* runEvents(
  client: Client,
  id: string,
  { after = 0, signal }: { after?: number; signal?: AbortSignal } = {},
): AsyncGenerator<StreamedEvent> {
  // A stream also closes when its server stops. Only one that was opened after the run's end is sure to be whole.
  for (let ended = false; !signal?.aborted;) {
    try {
      for await (const event of connection(client, id, after, signal)) {
        after = event.id;
        yield event;
      }
      if (ended) return;
      const { status } = await dataOf(client.GET("/v1/runs/{id}", { params: { path: { id } }, signal }));
      ended = status !== "queued" && status !== "running";
      if (ended) continue;
    } catch (error) {
      if (error instanceof ApiError && error.status < 500 && error.status !== 429) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, RECONNECT_MS));
  }
}
