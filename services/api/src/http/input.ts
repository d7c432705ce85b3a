// Reading request bodies, and refusing what Postgres could not store.
import type { FastifyRequest } from "fastify";
import { parse } from "secure-json-parse";
import { invalidRequest, Problem } from "./problem.ts";

const MAX_JSON_BYTES = 8 * 2 ** 20;
const MAX_DEPTH = 32;

export function checkStorable(value: unknown, depth = 0): void {
  if (typeof value === "string") {
    if (value.includes("\0") || !value.isWellFormed())
      throw invalidRequest("Text may hold no NUL character and no lone surrogate.");
  } else if (typeof value === "number") {
    if (!Number.isFinite(value)) throw invalidRequest("A number is too large.");
  } else if (typeof value === "object" && value !== null) {
    if (depth > MAX_DEPTH) throw invalidRequest(`The body is nested more than ${MAX_DEPTH} deep.`);
    for (const [key, item] of Object.entries(value)) {
      checkStorable(key);
      checkStorable(item, depth + 1);
    }
  }
}

/** The body as it arrives. Giving up on it leaves the connection open, so that the refusal can be sent. */
export const chunksOf = (request: FastifyRequest): AsyncIterable<Uint8Array> =>
  request.raw.iterator({ destroyOnReturn: false });

export async function bytesOf(request: FastifyRequest, limit: number): Promise<Buffer> {
  const tooLarge = (): Problem =>
    new Problem(413, "body_too_large", `The body is larger than the limit of ${limit / 2 ** 20} MB.`);
  if (Number(request.headers["content-length"]) > limit) throw tooLarge();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunksOf(request)) {
    size += chunk.length;
    if (size > limit) throw tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Whatever type the request claims, since `curl -d` claims the wrong one. */
export async function jsonOf(request: FastifyRequest): Promise<unknown> {
  const bytes = await bytesOf(request, MAX_JSON_BYTES);
  try {
    return bytes.length === 0 ? {} : parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    throw invalidRequest("The body is not valid JSON in UTF-8.");
  }
}
