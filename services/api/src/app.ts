import { setMaxListeners } from "node:events";
import cookie from "@fastify/cookie";
import multipart from "@fastify/multipart";
import swaggerUi from "@fastify/swagger-ui";
import type { Platform } from "@formwright/stage/platform";
import { fastify, type FastifyInstance, type FastifyReply, type FastifyRequest } from "fastify";
import { serializerCompiler, validatorCompiler } from "fastify-type-provider-zod";
import { createGate } from "./access/gate.ts";
import { LONGEST_UPLOAD_MS } from "./documents/upload.ts";
import { mount } from "./http/mount.ts";
import { describeRoutes } from "./http/openapi.ts";
import { bodyOf, notFound, PROBLEM_TYPE, problemOf, refuseConnection } from "./http/problem.ts";
import { routes } from "./routes/all.ts";
import { serveWebPage } from "./web-page.ts";

/** A name of 100 characters, each percent-encoded. */
const MAX_PARAMETER_LENGTH = 1200;
const DEFAULT_HEADERS = {
  "cache-control": "no-store",
  "x-content-type-options": "nosniff",
  "referrer-policy": "same-origin",
};

/** The whole API, not yet listening. */
export async function buildApp(platform: Platform): Promise<FastifyInstance> {
  function refuse(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
    const problem = problemOf(error);
    // The route's pattern is logged, never the URL, which may hold a search or a token.
    if (problem.status >= 500 && !request.raw.readableAborted)
      platform.log[problem.status === 503 ? "warn" : "error"](
        { err: error, route: request.routeOptions.url },
        "a request failed",
      );
    // What is left of the body is read and dropped, or a client that is still sending would never see the answer.
    request.raw.unpipe().resume();
    reply.removeHeader("content-disposition").headers({ "cache-control": "no-store", ...problem.headers });
    reply
      .code(problem.status)
      .type(PROBLEM_TYPE)
      .send(JSON.stringify(bodyOf(problem)));
  }

  const app = fastify({
    frameworkErrors: refuse,
    clientErrorHandler: refuseConnection,
    return503OnClosing: false,
    requestTimeout: LONGEST_UPLOAD_MS,
    routerOptions: { maxParamLength: MAX_PARAMETER_LENGTH },
  });
  const [gate, stopping] = [createGate(platform), new AbortController()];
  setMaxListeners(0, stopping.signal);
  app.setValidatorCompiler(validatorCompiler).setSerializerCompiler(serializerCompiler).decorateRequest("caller", null);
  app.setErrorHandler(refuse).setNotFoundHandler((request, reply) => refuse(notFound("route"), request, reply));
  // Each route reads its own body, once its caller is known.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", (_request, _body, done) => done(null));
  app.addHook("onRequest", (_request, reply, done) => {
    reply.headers(DEFAULT_HEADERS);
    done();
  });
  app.addHook("preClose", async () => stopping.abort());
  app.addHook("onClose", async () => gate.close());

  await app.register(cookie).register(multipart);
  await describeRoutes(app);
  for (const route of routes) mount(app, { platform, gate, stopping: stopping.signal }, route);
  await app.register(swaggerUi, {
    routePrefix: "/docs",
    staticCSP: "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    uiConfig: { layout: "BaseLayout" },
    theme: { title: "Formwright API" },
  });
  await app.register(serveWebPage);
  return app;
}
