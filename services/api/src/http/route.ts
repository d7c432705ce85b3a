// The one way to declare a route. Checks of the caller, of input and of output, and the OpenAPI entry, follow from it.
import type { Readable } from "node:stream";
import type { Platform } from "@formwright/stage/platform";
import type { Scope } from "@formwright/store/store";
import type { FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import type { Caller, KeyScope } from "../access/caller.ts";

/** One of the listed scopes is enough. `any` is every key and session; `operator` is the operator's token. */
export type Access = KeyScope | KeyScope[] | "any" | "operator" | "public";

export interface OpenCall<Params = unknown, Query = unknown, Body = unknown> {
  platform: Platform;
  params: Params;
  query: Query;
  body: Body;
  request: FastifyRequest;
  reply: FastifyReply;
  /** Aborts when the client has gone or lost its access, or the server is stopping. */
  signal(this: void): AbortSignal;
}

export interface Call<Params = unknown, Query = unknown, Body = unknown> extends OpenCall<Params, Query, Body> {
  caller: Caller;
  /** Throws if the caller has lost access since the request began. `read` and `write` do this themselves. */
  readmit(this: void): Promise<void>;
  /** A transaction in the caller's tenant. */
  read<T>(this: void, work: (scope: Scope) => Promise<T>): Promise<T>;
  /**
   * The one transaction in which a call changes things. Under an Idempotency-Key its result is stored with it, and a
   * repeat gets that result without running `work`. So return plain JSON with no document text (an id, say), and
   * `read` the rest afterwards. `content` stands for a body that is not JSON.
   */
  write<T>(this: void, work: (scope: Scope) => Promise<T>, content?: unknown): Promise<T>;
}

/** A response that is not JSON, by its media types. */
export type Media = string[];
type Returned<Response> = Response extends z.ZodType
  ? z.output<Response>
  : Response extends Media
    ? Readable | Uint8Array | string | FastifyReply
    : void;

interface Description<Params, Query, Body, Response> {
  /** The operation's name in OpenAPI and in the clients. */
  name: string;
  method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** With parameters as `:id`. */
  path: string;
  summary: string;
  description?: string;
  params?: z.ZodType<Params>;
  query?: z.ZodType<Query>;
  /** Request headers, for the reference only. */
  headers?: Record<string, string>;
  /** JSON. A request with no body counts as `{}`. */
  body?: z.ZodType<Body>;
  /** Instead of `body`: what the handler reads from the request's stream, by media type, for the reference. */
  accepts?: Record<string, z.ZodType>;
  /** With none, the answer is 204. */
  response?: Response;
  status?: number;
  /** Leaves the route out of the OpenAPI document. */
  hidden?: boolean;
}

export interface Route extends Description<unknown, unknown, unknown, z.ZodType | Media> {
  scope: Access;
  handle(call: never): Promise<unknown>;
}

export function route<Params, Query, Body, Response extends z.ZodType | Media | undefined = undefined>(
  declared: Description<Params, Query, Body, Response> & {
    scope: Exclude<Access, "public" | "operator">;
    handle(call: Call<Params, Query, Body>): Promise<NoInfer<Returned<Response>>>;
  },
): Route {
  return declared;
}

/** A route whose caller belongs to no tenant. */
export function openRoute<Params, Query, Body, Response extends z.ZodType | Media | undefined = undefined>(
  declared: Description<Params, Query, Body, Response> & {
    scope: "public" | "operator";
    handle(call: OpenCall<Params, Query, Body>): Promise<NoInfer<Returned<Response>>>;
  },
): Route {
  return declared;
}

export const byId = z.object({ id: z.string() });
export const byKey = z.object({ key: z.string() });
