import { afterAll } from "vitest";
import { createKey, ensureTenant } from "../../services/api/src/access/credentials.ts";
import { start } from "../../services/api/src/service.ts";
import { scratchGround, startMachine } from "../../services/cli/src/machine.ts";
import { pipelineNames } from "../../services/cli/src/services.ts";
import { testEnv } from "../pipeline/machine.testkit.ts";

export const OPERATOR_TOKEN = "the-operator-token-of-a-test-server";
export const ALL_SCOPES = ["intake", "review", "deliver", "admin"];

/** Calls the server with a key. A plain object is sent as JSON; `body` is the answer, parsed if it is JSON. */
export function clientOf(url, key) {
  async function send(method, path, content?, headers = {}) {
    const isJson = content?.constructor === Object || Array.isArray(content);
    const response = await fetch(url + path, {
      method,
      redirect: "manual",
      body: isJson ? JSON.stringify(content) : content,
      headers: {
        ...(key && { authorization: `Bearer ${key}` }),
        ...(isJson && { "content-type": "application/json" }),
        ...headers,
      },
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    const parses = /^application\/(problem\+)?json/.test(response.headers.get("content-type") ?? "");
    return {
      status: response.status,
      headers: response.headers,
      bytes,
      body: parses ? JSON.parse(bytes.toString()) : bytes.toString(),
    };
  }
  /** Gives the body, and throws on a refusal. */
  async function ok(method, path, content?, headers?) {
    const { status, body } = await send(method, path, content, headers);
    if (status >= 300) throw new Error(`${method} ${path}: ${status} ${JSON.stringify(body)}`);
    return body;
  }
  return {
    key,
    send,
    ok,
    get: (path, headers?) => send("GET", path, undefined, headers),
    post: (path, content?, headers?) => send("POST", path, content, headers),
    put: (path, content?, headers?) => send("PUT", path, content, headers),
    patch: (path, content?, headers?) => send("PATCH", path, content, headers),
    delete: (path) => send("DELETE", path),
    /** Uploads text or bytes, and gives the ended run. */
    extract: (form, content, query = {}) =>
      ok("POST", `/v1/extract?${new URLSearchParams({ form, name: "file.txt", ...query })}`, content),
    edit: (draftId, changes) => ok("PATCH", `/v1/drafts/${draftId}`, changes, { "if-match": "*" }),
  };
}

/** The API on a free port, with `services` behind it. It stops when the test file ends. */
export async function startServer({ services = pipelineNames, env = {} } = {}) {
  const settings = {
    FORMWRIGHT_PORT: "0",
    FORMWRIGHT_OPERATOR_TOKEN: OPERATOR_TOKEN,
    FORMWRIGHT_SHUTDOWN_GRACE_MS: "500",
    ...env,
  };
  const machine = await startMachine(scratchGround(testEnv(settings)), services, "when_needed");
  const { platform } = machine;
  const api = await start(platform);
  afterAll(() => api.stop().then(() => machine.stop()));
  return {
    url: api.url,
    platform,
    operator: clientOf(api.url, OPERATOR_TOKEN),
    /** A client with a new key. The tenant and user are made if new. */
    async as(tenant, user?, scopes = ALL_SCOPES, name?) {
      const tenantId = await ensureTenant(platform.store, tenant);
      const key = await platform.store.tenant(tenantId, (scope) =>
        createKey(scope, "test", { scopes, user: user ?? undefined, name }),
      );
      return { ...clientOf(api.url, key.secret), tenantId, keyId: key.id };
    },
  };
}
