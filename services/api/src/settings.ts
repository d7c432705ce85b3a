import { countSetting, type Environment, readSettings } from "@formwright/runtime/settings";
import type { FastifyRequest } from "fastify";
import { z } from "zod";

export interface ApiSettings {
  /** With none, the operator's routes are closed. */
  operatorToken: string | undefined;
  /** The origin at which people reach the server, if a proxy stands before it. */
  publicUrl: string | undefined;
  /** For tenants that have no limits of their own. */
  rateLimit: number;
  backlogLimit: number;
}

const known = new WeakMap<Environment, ApiSettings>();

export function apiSettings(env: Environment): ApiSettings {
  if (!known.has(env)) {
    const { FORMWRIGHT_OPERATOR_TOKEN: operatorToken, FORMWRIGHT_PUBLIC_URL: url } = readSettings(env, {
      FORMWRIGHT_OPERATOR_TOKEN: z.string().trim().min(24, "use at least 24 random characters").optional(),
      FORMWRIGHT_PUBLIC_URL: z.url({ protocol: /^https?$/ }).optional(),
    });
    known.set(env, {
      operatorToken,
      publicUrl: url && new URL(url).origin,
      rateLimit: countSetting(env, "FORMWRIGHT_RATE_LIMIT", 300_000),
      backlogLimit: countSetting(env, "FORMWRIGHT_BACKLOG_LIMIT", 100_000),
    });
  }
  return known.get(env)!;
}

/** Where a link that is given to a person must point. */
export const originOf = (env: Environment, request: FastifyRequest): string =>
  apiSettings(env).publicUrl ?? `${request.protocol}://${request.host}`;
