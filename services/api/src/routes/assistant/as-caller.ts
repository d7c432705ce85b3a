import { type Client, createClient } from "@formwright/client/client";
import type { FastifyRequest } from "fastify";

/** A client that calls this very server, in process, with the request's own credentials. */
export function clientAs(request: FastifyRequest, { readOnly }: { readOnly: boolean }): Client {
  const { authorization, cookie, host } = request.headers;
  const client = createClient({ url: "http://formwright.invalid" });
  client.use({
    async onRequest({ request: call }) {
      if (readOnly && call.method !== "GET") throw new Error("You can only read.");
      const { pathname, search } = new URL(call.url);
      const reply = await request.server.inject({
        method: call.method as "GET",
        url: pathname + search,
        headers: { ...Object.fromEntries(call.headers), ...(authorization ? { authorization } : { cookie }), host },
        payload: call.body ? Buffer.from(await call.arrayBuffer()) : undefined,
      });
      return new Response(reply.rawPayload.length > 0 ? reply.rawPayload : null, { status: reply.statusCode });
    },
  });
  return client;
}
