// The OpenAPI 3.1 document, from the same declarations that the server runs on.
import swagger from "@fastify/swagger";
import type { FastifyInstance, FastifySchema } from "fastify";
import { jsonSchemaTransform, jsonSchemaTransformObject } from "fastify-type-provider-zod";
import { z } from "zod";
import { PROBLEM_TYPE, problemSchema } from "./problem.ts";
import type { Route } from "./route.ts";

/** The bytes of a file. */
export const binarySchema = z.string().meta({ format: "binary" });

export const statusOf = (route: Route): number => route.status ?? (route.response ? 200 : 204);

/** What Fastify checks while serving. */
export function schemaOf(route: Route): FastifySchema {
  const { params, query, body, response } = route;
  return {
    ...(params && { params }),
    ...(query && { querystring: query }),
    ...(body && { body }),
    ...(response instanceof z.ZodType && { response: { [statusOf(route)]: response } }),
  };
}

const contentOf = (types: string[], schema: z.ZodType): object =>
  Object.fromEntries(types.map((type) => [type, { schema }]));

function responsesOf(route: Route): object {
  const { response } = route;
  const content = Array.isArray(response)
    ? contentOf(response, binarySchema)
    : response && contentOf(["application/json"], response);
  const problem = {
    description: "A refusal or failure; `code` names the cause.",
    content: contentOf([PROBLEM_TYPE], problemSchema),
  };
  return {
    [statusOf(route)]: content ? { description: "Done.", content } : z.undefined().describe("Done."),
    default: problem,
  };
}

function securityOf({ scope }: Route): Record<string, string[]>[] {
  if (scope === "public") return [];
  if (scope === "operator") return [{ operator: [] }];
  return scope === "any" ? [{ key: [] }] : [scope].flat().map((one) => ({ key: [one] }));
}

function described(route: Route): FastifySchema {
  const repeatable = route.method === "POST" && route.scope !== "public";
  const headers = Object.entries({
    ...route.headers,
    ...(repeatable && { "Idempotency-Key": "Makes a repeat of this request safe for a day." }),
  });
  const needs = route.scope === "public" ? "" : `Scope: ${[route.scope].flat().join(" or ")}.`;
  return {
    ...schemaOf(route),
    ...(headers.length > 0 && {
      headers: z.object(
        Object.fromEntries(headers.map(([name, meaning]) => [name, z.string().optional().describe(meaning)])),
      ),
    }),
    response: responsesOf(route),
    operationId: route.name,
    summary: route.summary,
    description: [route.description, needs].filter(Boolean).join("\n\n"),
    tags: [/^\/v1\/([\w-]+)/.exec(route.path)?.[1] ?? "server"],
    security: securityOf(route),
  };
}

function acceptedBy({ accepts }: Route, convert: (schema: z.ZodType) => unknown): object | undefined {
  return (
    accepts && {
      body: {
        content: Object.fromEntries(
          Object.entries(accepts).map(([type, schema]) => [type, { schema: convert(schema) }]),
        ),
      },
    }
  );
}

/** Every named schema is written twice, as input and as output; most are only used one way. */
function withoutUnused<Document extends { paths?: unknown; components?: { schemas?: Record<string, unknown> } }>(
  document: Document,
): Document {
  const all = document.components?.schemas ?? {};
  const namesIn = (part: unknown): string[] =>
    [...JSON.stringify(part).matchAll(/"#\/components\/schemas\/(\w+)"/g)].map((match) => match[1]!);
  const used = new Set(namesIn(document.paths));
  for (const name of used) for (const inner of namesIn(all[name])) used.add(inner);
  const schemas = Object.fromEntries([...used].toSorted().map((name) => [name, all[name]]));
  return { ...document, components: { ...document.components, schemas } };
}

export async function describeRoutes(app: FastifyInstance): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: {
        title: "Formwright",
        version: "1",
        description: "Scanned documents in, business-form drafts out, with a checked source for every value.",
      },
      components: {
        securitySchemes: {
          key: { type: "http", scheme: "bearer", description: "A tenant's key." },
          operator: { type: "http", scheme: "bearer", description: "FORMWRIGHT_OPERATOR_TOKEN." },
        },
      },
    },
    transform(entry) {
      const route = (entry.route.config as { route?: Route } | undefined)?.route;
      if (!route || route.hidden) return { schema: { hide: true }, url: entry.url };
      const convert = (schema: FastifySchema): FastifySchema => jsonSchemaTransform({ ...entry, schema }).schema;
      return {
        schema: { ...convert(described(route)), ...acceptedBy(route, (body) => convert({ body }).body) },
        url: entry.url,
      };
    },
    transformObject: (document) => withoutUnused(jsonSchemaTransformObject(document) as { paths?: unknown }) as never,
  });
}
