import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance } from "fastify";
import { Problem } from "./http/problem.ts";

const BUILT_PAGE = new URL("../../web/dist/", import.meta.url);

/** Nothing inline and nothing from another host; and no string may become markup or script. */
const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
  "trusted-types 'none'",
].join("; ");

const PAGE_HEADERS = {
  "content-type": "text/html; charset=utf-8",
  "content-security-policy": CONTENT_SECURITY_POLICY,
  "cross-origin-opener-policy": "same-origin",
};

const readPage = (): Promise<Buffer> =>
  readFile(new URL("index.html", BUILT_PAGE)).catch(() => {
    throw new Problem(404, "page_not_built", 'The review page has not been built. Run "npm run setup".');
  });

/** Serves the review page, which finds its own screens under /app. */
export async function serveWebPage(app: FastifyInstance): Promise<void> {
  const undocumented = { schema: { hide: true } };
  await app.register(fastifyStatic, {
    root: fileURLToPath(new URL("assets", BUILT_PAGE)),
    prefix: "/assets/",
    suppressWarning: true,
    preCompressed: true,
    // An asset's name holds a hash of its content.
    immutable: true,
    maxAge: "1y",
  });
  for (const path of ["/", "/app"]) app.get(path, undocumented, (_request, reply) => reply.redirect("/app/"));
  app.get("/app/*", undocumented, async (_request, reply) => {
    const page = await readPage();
    return reply.headers(PAGE_HEADERS).send(page);
  });
}
