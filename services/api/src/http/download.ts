import { create } from "content-disposition";
import type { FastifyReply } from "fastify";

/** Has a browser save the answer. Whatever a user uploaded must never be run as one of our pages. */
export function asDownload(reply: FastifyReply, name: string, type: string): void {
  reply.type(type).headers({
    "content-disposition": create(name.split(/[\\/]/).at(-1) || "document"),
    "content-security-policy": "sandbox",
  });
}
