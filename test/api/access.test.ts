import { Provider } from "oidc-provider";
import { afterAll, expect, test, vi } from "vitest";
import { listen } from "../../libs/egress/src/loopback.testkit.ts";
import { RetryLater } from "../../libs/runtime/src/retry.ts";
import { createRateLimit } from "../../services/api/src/access/rate-limit.ts";
import { start } from "../../services/api/src/service.ts";
import { clientOf, OPERATOR_TOKEN, startServer } from "./server.testkit.ts";

const server = await startServer({ services: [] });
const { operator, platform } = server;
const nobody = clientOf(server.url, undefined);
const outcome = ({ status, body }) => `${status} ${body.code ?? ""}`.trim();
const cookiesOf = ({ headers }) => headers.getSetCookie().map((cookie) => cookie.split(";")[0]);
const signIn = (token, headers?) => nobody.post("/v1/session", { token }, headers);
const meBy = (cookie) => nobody.get("/v1/me", { cookie });
const rowsOf = (table) =>
  platform.store.system((db) => db.$queryRawUnsafe(`SELECT t::text FROM ${table} t`)).then(JSON.stringify);

test("the operator makes a tenant and its first key, and suspends it", async () => {
  await operator.ok("PUT", "/v1/operator/tenants/客户 A", {});
  const { secret } = await operator.ok(
    "POST",
    "/v1/operator/tenants/客户 A/keys",
    { scopes: ["admin"], user: "张三" },
    { "idempotency-key": "first" },
  );
  const admin = clientOf(server.url, secret);
  expect(await admin.ok("GET", "/v1/me")).toMatchObject({ tenant: "客户 A", user: "张三", scopes: ["admin"] });
  for (const table of ["credentials", "replays", "audit_entries"]) expect(await rowsOf(table)).not.toContain(secret);
  expect(outcome(await admin.patch("/v1/settings", { egress_allow: ["localhost"] }))).toBe("400 invalid_request");
  await operator.ok("PUT", "/v1/operator/tenants/客户 A", { suspended: true });
  expect([outcome(await admin.get("/v1/me")), outcome(await signIn(secret))]).toEqual([
    "403 tenant_suspended",
    "403 tenant_suspended",
  ]);
  await operator.ok("PUT", "/v1/operator/tenants/客户 A", { suspended: false });
  expect(outcome(await admin.get("/v1/me"))).toBe("200");
});

test("with no token set, the operator's routes are closed", async () => {
  const closed = await start({ ...platform, env: { ...platform.env, FORMWRIGHT_OPERATOR_TOKEN: "" } });
  for (const token of [OPERATOR_TOKEN, "undefined", " "])
    expect((await clientOf(closed.url, token).get("/v1/operator/tenants")).status).toBe(401);
  await closed.stop();
});

test("a revoked key stops at once, with the sessions opened by it", async () => {
  const admin = await server.as("keys", "root");
  const { id, secret } = await admin.ok("POST", "/v1/keys", { scopes: ["intake"], user: "root" });
  const [cookie] = cookiesOf(await signIn(secret));
  expect((await meBy(cookie)).body.scopes).toEqual(["intake"]);
  await clientOf(server.url, secret).ok("GET", "/v1/me");
  expect(JSON.stringify(await admin.ok("GET", "/v1/keys"))).not.toContain(secret);
  await admin.ok("DELETE", `/v1/keys/${id}`);
  expect([(await clientOf(server.url, secret).get("/v1/me")).status, (await meBy(cookie)).status]).toEqual([401, 401]);
});

test("a user's keys lose what the user loses", async () => {
  const [admin, clerk] = [await server.as("users", "root"), await server.as("users", "clerk", ["intake", "review"])];
  await admin.ok("PUT", "/v1/users/clerk", { scopes: ["review", "admin"] });
  expect((await clerk.ok("GET", "/v1/me")).scopes).toEqual(["review"]);
  await admin.ok("PUT", "/v1/users/clerk", { disabled: true });
  expect([(await clerk.get("/v1/me")).status, (await admin.ok("GET", "/v1/reviewers")).items]).toEqual([401, []]);
  expect(outcome(await admin.put("/v1/users/root", { disabled: true }))).toBe("409 own_account");
  expect(outcome(await admin.put("/v1/users/key:erp", {}))).toBe("400 invalid_request");
});

test("a key gives its user no scope, and an admin's mistyped name makes no user", async () => {
  const admin = await server.as("lending", "root");
  await server.as("lending", "clerk", ["intake"]);
  const make = async (user, scopes) => outcome(await admin.post("/v1/keys", { user, scopes }));
  expect([await make("clerk", ["admin"]), await make("clrek", ["intake"]), await make("clerk", ["intake"])]).toEqual([
    "422 scope_exceeds_user",
    "422 unknown_user",
    "201",
  ]);
  const wider = await server.as("lending", "clerk", ["review", "admin"]);
  const reviewers = async () => (await admin.ok("GET", "/v1/reviewers")).items;
  expect([(await wider.ok("GET", "/v1/me")).scopes, await reviewers()]).toEqual([
    ["review", "admin"],
    [{ name: "clerk" }],
  ]);
  await admin.ok("DELETE", `/v1/keys/${wider.keyId}`);
  expect(await reviewers()).toEqual([]);
  expect((await admin.ok("GET", "/v1/users")).items).toMatchObject([
    { name: "clerk", scopes: ["intake"] },
    { name: "root" },
  ]);
});

test("enabling a user again revives no key, session or invitation", async () => {
  const [admin, clerk] = [await server.as("leaver", "root"), await server.as("leaver", "clerk")];
  const invite = async () => (await admin.ok("POST", "/v1/users/clerk/invitations")).link.split("#token=")[1];
  const [cookie] = cookiesOf(await signIn(await invite()));
  const token = await invite();
  await admin.ok("PUT", "/v1/users/clerk", { disabled: true });
  await expect(server.as("leaver", "clerk")).rejects.toMatchObject({ code: "unknown_user" });
  await admin.ok("PUT", "/v1/users/clerk", { disabled: false });
  const answers = [await clerk.get("/v1/me"), await meBy(cookie), await signIn(token), await signIn(await invite())];
  expect(answers.map(({ status }) => status)).toEqual([401, 401, 401, 204]);
});

test("an invitation signs in once, and the cookie writes only from our own pages", async () => {
  const admin = await server.as("invites", "root");
  await admin.ok("PUT", "/v1/users/new", {});
  const token = (await admin.ok("POST", "/v1/users/new/invitations")).link.split("#token=")[1];
  const foreign = { origin: "http://127.0.0.1:1" };
  expect([outcome(await clientOf(server.url, token).get("/v1/me")), outcome(await signIn(token, foreign))]).toEqual([
    "401 unauthorized",
    "403 cross_site_request",
  ]);
  const answer = await signIn(token);
  expect(answer.headers.get("set-cookie")).toMatch(/HttpOnly; SameSite=Lax/);
  expect(outcome(await signIn(token))).toBe("401 invalid_token");

  const [cookie] = cookiesOf(answer);
  const write = async (headers) => outcome(await nobody.post("/v1/documents", "text", { cookie, ...headers }));
  for (const headers of [{}, foreign, { origin: "null" }, { origin: server.url, "sec-fetch-site": "same-site" }])
    expect(await write(headers)).toBe("403 cross_site_request");
  expect([await write({ origin: server.url }), await write({ "sec-fetch-site": "same-origin" })]).toEqual([
    "201",
    "201",
  ]);
  await nobody.ok("DELETE", "/v1/session", undefined, { cookie, origin: server.url });
  expect((await meBy(cookie)).status).toBe(401);
});

test("one tenant's rate limit gives 429 with Retry-After, and holds no other back", async () => {
  const [limited, other] = [await server.as("limited"), await server.as("unlimited")];
  await operator.ok("PUT", "/v1/operator/tenants/limited", { rate_limit: 2 });
  const answers = [
    await limited.get("/v1/me"),
    await limited.get("/v1/me"),
    await limited.get("/v1/me"),
    await other.get("/v1/me"),
  ];
  expect(answers.map(outcome)).toEqual(["200", "200", "429 rate_limited", "200"]);
  expect(Number(answers[2].headers.get("retry-after"))).toBeGreaterThan(0);
});

test("a refused tenant gets through after Retry-After, and idleness saves up one minute at most", async () => {
  let now = 0;
  const take = createRateLimit(platform.store, () => now);
  for (const [pause, allowed] of [
    [0, 3],
    [20_000, 1],
    [3_600_000, 3],
  ]) {
    now += pause;
    await Promise.all(Array.from({ length: allowed }, () => take("a", 3)));
    await expect(take("a", 3)).rejects.toMatchObject({ status: 429, headers: { "retry-after": "20" } });
  }
});

test("replicas share a tenant's rate limit", async () => {
  const { key } = await server.as("spread");
  await operator.ok("PUT", "/v1/operator/tenants/spread", { rate_limit: 2 });
  const replica = await start(platform);
  const statuses = [];
  for (const url of [server.url, replica.url, server.url, replica.url])
    statuses.push((await clientOf(url, key).get("/v1/me")).status);
  await replica.stop();
  expect(statuses).toEqual([200, 200, 429, 429]);
});

test("a tenant's own model: the key is sealed, and the address must be allowed", async () => {
  const admin = await server.as("models", "root");
  const own = { mode: "own", base_url: `${server.url}/v1`, name: "theirs", api_key: "sk-their-secret" };
  const choose = (model) => admin.patch("/v1/settings", { model });
  expect(outcome(await choose(own))).toBe("422 address_not_allowed");
  const allowed = await operator.ok("PUT", "/v1/operator/tenants/models", {
    egress_allow: [new URL(server.url).host],
    operator_model: false,
  });
  expect([allowed.model.mode, outcome(await choose({ mode: "operator" }))]).toEqual(["none", "422 model_not_allowed"]);
  expect((await choose(own)).body.model).toEqual({
    mode: "own",
    base_url: own.base_url,
    name: "theirs",
    has_api_key: true,
  });
  for (const table of ["tenants", "audit_entries"]) expect(await rowsOf(table)).not.toContain(own.api_key);
  expect((await choose({ ...own, api_key: undefined, name: "newer" })).body.model.has_api_key).toBe(true);
  expect((await choose({ ...own, api_key: undefined, base_url: `${server.url}/other` })).body.model.has_api_key).toBe(
    false,
  );
});

test("the audit log can be exported, and not changed", async () => {
  const admin = await server.as("audited", "=root");
  await admin.ok("PUT", "/v1/directory", "编号;名称\r\n7;示例科技有限公司\r\n");
  expect((await admin.ok("GET", "/v1/directory?q=科技")).items).toEqual([
    { id: "7", name: "示例科技有限公司", aliases: [] },
  ]);
  expect((await admin.ok("GET", "/v1/audit/export")).map(({ action }) => action)).toEqual([
    "audit.exported",
    "directory.replaced",
    "key.created",
  ]);
  expect(await admin.ok("GET", "/v1/audit/export?format=csv")).toContain(`"'=root","directory.replaced"`);
  for (const statement of ["DELETE FROM audit_entries", "UPDATE audit_entries SET actor = 'x'"]) {
    await expect(platform.store.system((db) => db.$executeRawUnsafe(statement))).rejects.toThrow("append-only");
  }
});

test("a store that is away makes the server unready, not unhealthy, and calls get 503", async () => {
  const client = await server.as("outage");
  expect(outcome(await nobody.get("/readyz"))).toBe("200");
  const spies = ["ping", "put"].map((method) =>
    vi.spyOn(platform.blobs, method).mockRejectedValue(new RetryLater(1000)),
  );
  const answers = [
    await nobody.get("/readyz"),
    await nobody.get("/healthz"),
    await client.post("/v1/documents", "text"),
  ];
  for (const spy of spies) spy.mockRestore();
  expect(answers.map(outcome)).toEqual(["503 not_ready", "200", "503 unavailable"]);
});

const accounts = {
  ada: { email: "Ada@example.com", email_verified: true },
  unverified: { email: "ada@example.com" },
  successor: { email: "ada@example.com", email_verified: true },
};
let handle;
const issuer = await listen((request, response) => handle(request, response));
afterAll(issuer.close);

/** Plays a browser from our sign-in address to the provider's redirect back, which it gives with its cookies. */
async function visitProvider(login) {
  const jar = new Map();
  let url = `${server.url}/v1/session/oidc?tenant=sso`;
  while (!url.includes("/callback")) {
    const response = await fetch(url, {
      redirect: "manual",
      headers: { cookie: [...jar.values()].join("; "), "x-login": login },
    });
    for (const cookie of cookiesOf(response)) jar.set(cookie.split("=")[0], cookie);
    url = new URL(response.headers.get("location"), url).href;
  }
  return { path: url.slice(server.url.length), cookie: jar.get("formwright_oidc") };
}

test("a known user signs in through the tenant's OpenID provider, and nobody else does", async () => {
  const provider = new Provider(issuer.url, {
    clients: [
      { client_id: "formwright", client_secret: "shared", redirect_uris: [`${server.url}/v1/session/oidc/callback`] },
    ],
    ttl: { AccessToken: 60, Grant: 60, IdToken: 60, Interaction: 60, Session: 60 },
    claims: { email: ["email", "email_verified"] },
    features: { devInteractions: { enabled: false } },
    findAccount: (_context, sub) => ({ accountId: sub, claims: () => ({ sub, ...accounts[sub] }) }),
  });
  const protocol = provider.callback();
  handle = async (request, response) => {
    if (!request.url.startsWith("/interaction")) return protocol(request, response);
    const accountId = request.headers["x-login"];
    const grant = new provider.Grant({ accountId, clientId: "formwright" });
    grant.addOIDCScope("openid email");
    return provider.interactionFinished(request, response, {
      login: { accountId },
      consent: { grantId: await grant.save() },
    });
  };
  await (await server.as("sso", "root")).ok("PUT", "/v1/users/ada", { email: "ada@example.com" });
  expect(await nobody.ok("GET", "/v1/session/options")).toEqual({ oidc: false });
  await operator.ok("PUT", "/v1/operator/tenants/sso", {
    oidc: { issuer: issuer.url, client_id: "formwright", client_secret: "shared" },
  });
  const finish = ({ path, cookie }) => nobody.get(path, { cookie });

  expect(outcome(await finish(await visitProvider("unverified")))).toBe("403 unknown_user");
  const [visit, another] = [await visitProvider("ada"), await visitProvider("ada")];
  expect(outcome(await finish({ ...visit, cookie: another.cookie }))).toBe("401 sign_in_failed");
  const cookie = cookiesOf(await finish(visit)).join("; ");
  expect((await meBy(cookie)).body).toMatchObject({ tenant: "sso", user: "ada", scopes: ["intake", "review"] });
  expect(outcome(await finish(visit))).toBe("401 sign_in_failed");
  expect(outcome(await finish(await visitProvider("successor")))).toBe("403 unknown_user");
});
