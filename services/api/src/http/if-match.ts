import type { FastifyRequest } from "fastify";

/** A proxy that compresses makes a tag weak, and a hand-written call may leave out its quotes. */
const bareTag = (tag: string): string => tag.replace(/^\s*W\/|["\s]/g, "");

/** Whether the request has an If-Match that names none of the tags. */
export function isStale({ headers }: FastifyRequest, ...current: string[]): boolean {
  const named = headers["if-match"]?.split(",").map(bareTag);
  return named !== undefined && !["*", ...current].some((tag) => named.includes(bareTag(tag)));
}
