import { fastify } from "fastify";
import { serializerCompiler, validatorCompiler } from "fastify-type-provider-zod";
import { describeRoutes } from "./http/openapi.ts";
import { routes } from "./routes/all.ts";

/** The OpenAPI document, with no store behind it. */
export async function openApiDocument(): Promise<object> {
  const app = fastify().setValidatorCompiler(validatorCompiler).setSerializerCompiler(serializerCompiler);
  await describeRoutes(app);
  for (const route of routes) app.route({ method: route.method, url: route.path, config: { route }, handler() {} });
  await app.ready();
  return app.swagger();
}
