import { Readable } from "node:stream";
import { z } from "zod";
import { Problem } from "../../http/problem.ts";
import { type Route, route } from "../../http/route.ts";
import { clientAs } from "./as-caller.ts";

/** Streamable HTTP with no session, so that any replica can answer. */
export const mcpRoutes: Route[] = (["POST", "GET", "DELETE"] as const).map((method) =>
  route({
    name: `mcp${method}`,
    method,
    path: "/mcp",
    summary: "The MCP server",
    scope: "any",
    hidden: true,
    body: method === "POST" ? z.unknown() : undefined,
    response: ["application/json"],
    async handle({ request, reply, body, signal }) {
      if (!request.headers.authorization)
        throw new Problem(401, "unauthorized", "The MCP server takes a key, not a session.");
      const [{ createMcpHandler }, { createMcpServer }] = await Promise.all([
        import("@modelcontextprotocol/server"),
        import("@formwright/assistant/mcp"),
      ]);
      const handler = createMcpHandler(() => createMcpServer(clientAs(request, { readOnly: false })));
      const headers = Object.entries(request.headers).map(([name, value]): [string, string] => [name, String(value)]);
      const asked = new Request("http://formwright.invalid/mcp", {
        method,
        headers,
        body: body === undefined ? null : JSON.stringify(body),
        signal: signal(),
      });
      const answer = await handler.fetch(asked, { parsedBody: body });
      return reply
        .code(answer.status)
        .headers(Object.fromEntries(answer.headers))
        .send(answer.body ? Readable.fromWeb(answer.body) : undefined);
    },
  }),
);
