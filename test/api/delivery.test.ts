import { json } from "node:stream/consumers";
import { describe, expect, it } from "vitest";
import { listen } from "../../libs/egress/src/loopback.testkit.ts";
import { ALLOW_LOOPBACK, businessSystem, deskOf, eventually, HANG } from "./delivery.testkit.ts";
import { startServer } from "./server.testkit.ts";

const server = await startServer({ services: ["deliver"], env: ALLOW_LOOPBACK });
const claim = (number, more = {}) => ({ number, vendor: "Juniper Rail", date: "2026-11-03", amount: "12.50", ...more });
const QUICK = { timeout_ms: 1500 };

async function setUp(more: object | ((system) => object) = {}) {
  const system = await businessSystem();
  const desk = await deskOf(server, { ...system.target, ...(typeof more === "function" ? more(system) : more) });
  return { system, desk, [Symbol.asyncDispose]: system.close };
}

describe.concurrent("confirming", () => {
  it("sends exactly the preview, once, and reads it back", async () => {
    await using scene = await setUp();
    const { system, desk } = scene;
    const [draft] = await desk.plant(claim("A-1", { lines: [{ item: "Tea", price: "2" }] }));
    const preview = await desk.preview(draft);
    expect(preview.payload).toEqual({
      idempotency_key: preview.idempotency_key,
      fields: { ...claim("A-1"), kind: null },
      slots: { lines: [{ item: "Tea", price: "2.00" }] },
    });
    expect(system.posts).toEqual([]);
    const confirmed = await Promise.all(
      [1, 2, 3].map(() => desk.ok("POST", "/v1/deliveries", { preview_id: preview.id })),
    );
    expect(new Set(confirmed.map(({ id }) => id)).size).toBe(1);
    expect(await desk.ending(confirmed[0])).toMatchObject({
      state: "verified",
      record_id: "1",
      sends: 1,
      confirmed_by: "ann",
    });
    expect(await desk.confirm(draft)).toMatchObject({ state: "duplicate", duplicate_of: confirmed[0].id });
    expect(system.posts.map(({ body }) => body)).toEqual([preview.payload]);
  });

  it("refuses an edited draft's preview, an unapproved draft, other scopes and other tenants", async () => {
    await using scene = await setUp();
    const { system, desk } = scene;
    const [draft] = await desk.plant(claim("A-1"));
    const confirmation = { preview_id: (await desk.preview(draft)).id };
    const [intake, stranger] = [
      await server.as(desk.tenant, null, ["intake", "review", "admin"]),
      await server.as("stranger"),
    ];
    for (const [client, status] of [
      [intake, 403],
      [stranger, 404],
    ]) {
      expect((await client.post("/v1/deliveries", confirmation)).status).toBe(status);
      expect((await client.post(`/v1/drafts/${draft}/previews`, { target: "erp" })).status).toBe(status);
    }
    await (await server.as(desk.tenant, "bob")).edit(draft, { fields: { amount: "13" } });
    expect(await desk.post("/v1/deliveries", confirmation)).toMatchObject({
      status: 409,
      body: { code: "preview_void" },
    });
    expect(await desk.post(`/v1/drafts/${draft}/previews`, { target: "erp" })).toMatchObject({
      status: 409,
      body: { code: "not_approved" },
    });
    expect(system.posts).toEqual([]);
  });

  it("voids a preview when its time is up or its target changes", async () => {
    await using scene = await setUp();
    const { system, desk } = scene;
    const [draft] = await desk.plant(claim("A-1"));
    const [old, moved] = [await desk.preview(draft), await desk.preview(draft)];
    await server.platform.store.tenant(desk.tenantId, ({ db }) =>
      db.preview.update({ where: { id: old.id }, data: { expiresAt: new Date(0) } }),
    );
    expect((await desk.post("/v1/deliveries", { preview_id: old.id })).body.detail).toMatch(/expired/);
    await desk.ok("PUT", "/v1/targets/erp", { ...system.target, create: { url: `${system.url}/others` } });
    expect((await desk.post("/v1/deliveries", { preview_id: moved.id })).body.detail).toMatch(/target has changed/);
  });

  it("does not send a draft that is edited while it waits", async () => {
    await using scene = await setUp();
    const { system, desk } = scene;
    await desk.ok("POST", "/v1/targets/erp/pause");
    const [draft] = await desk.plant(claim("A-1"));
    const delivery = await desk.confirm(draft);
    await (await server.as(desk.tenant, "bob")).edit(draft, { fields: { amount: "13" } });
    await desk.ok("POST", "/v1/targets/erp/resume");
    expect(await desk.ending(delivery)).toMatchObject({
      state: "rejected",
      sends: 0,
      error: { code: "draft_changed" },
    });
    expect(system.posts).toEqual([]);
  });

  it("goes on from the deliveries' state alone, with no task owed", async () => {
    await using scene = await setUp();
    const { desk } = scene;
    await desk.ok("POST", "/v1/targets/erp/pause");
    const delivery = await desk.confirm((await desk.plant(claim("A-1")))[0]);
    await server.platform.store.tenant(desk.tenantId, ({ db }) =>
      db.target.updateMany({ data: { pausedAt: null, pauseReason: null } }),
    );
    expect((await desk.ending(delivery)).state).toBe("verified");
  });

  it("takes the same identity for a duplicate, and with other values for a conflict that a person may overrule", async () => {
    await using scene = await setUp();
    const { system, desk } = scene;
    await desk.deliver(claim("A-1"));
    expect((await desk.deliver(claim("A-1"))).state).toBe("duplicate");
    const [other] = await desk.plant(claim("a-1", { amount: "99" }));
    const preview = await desk.preview(other);
    expect(preview.warnings.map(({ code }) => code)).toEqual(["conflict"]);
    expect(await desk.post("/v1/deliveries", { preview_id: preview.id })).toMatchObject({
      status: 409,
      body: { code: "identity_conflict" },
    });
    expect((await desk.ending(await desk.confirm(other, { separate: true }))).state).toBe("verified");
    expect((await desk.confirm(other, { separate: true })).state).toBe("duplicate");
    expect(new Set(system.records.map((record) => record.idempotency_key)).size).toBe(2);
  });

  it("warns of equal records with no identity only when they come from two files", async () => {
    await using scene = await setUp();
    const { desk } = scene;
    const [first, second] = await desk.plant(claim(null), claim(null));
    const [elsewhere] = await desk.plant(claim(null));
    await desk.confirm(first);
    const codesOf = async (draft) => (await desk.preview(draft)).warnings.map(({ code }) => code);
    expect([await codesOf(second), await codesOf(elsewhere)]).toEqual([
      ["required_missing"],
      ["possible_duplicate", "required_missing"],
    ]);
  });

  it("keeps a draft's key when its identity is filled in after the send", async () => {
    await using scene = await setUp();
    const { system, desk } = scene;
    const { draft_id, idempotency_key } = await desk.deliver(claim(null));
    const bob = await server.as(desk.tenant, "bob");
    await bob.edit(draft_id, { fields: { number: "A-1" } });
    await bob.ok("POST", `/v1/drafts/${draft_id}/approve`);
    const preview = await desk.preview(draft_id);
    expect(preview.idempotency_key).toBe(idempotency_key);
    expect((await desk.post("/v1/deliveries", { preview_id: preview.id })).status).toBe(409);
    expect(system.records).toHaveLength(1);
  });
});

describe.concurrent("a send with no definite answer", () => {
  it.each([
    ["hangs", HANG],
    ["answers 500", [500, {}]],
    ["answers 409", [409, {}]],
    ["gives no id", [200, "ok"]],
  ])("is found when the target commits and %s", async (_, reply) => {
    await using scene = await setUp(QUICK);
    scene.system.onCreate = (_body, commit) => commit() && reply;
    expect(await scene.desk.deliver(claim("A-1"))).toMatchObject({ state: "verified", record_id: "1" });
    expect(scene.system.posts).toHaveLength(1);
  });

  it("is sent once more after settle_ms, and then left to a person", async () => {
    await using scene = await setUp({ settle_ms: 600 });
    const { system, desk } = scene;
    const times = [];
    system.onCreate = () => times.push(Date.now()) && [503, {}];
    const delivery = await desk.deliver(claim("A-1"));
    expect(delivery).toMatchObject({ state: "unknown", needs_person: true, sends: 2 });
    expect(times[1] - times[0]).toBeGreaterThanOrEqual(600);
    system.onCreate = undefined;
    expect(await desk.ending(await desk.settle(delivery, "send_again"))).toMatchObject({
      state: "verified",
      settled_by: "ann",
    });
    expect([system.posts.length, system.records.length]).toEqual([3, 1]);
  });

  it("is never sent again with no settle_ms, but a late record is still found", async () => {
    await using scene = await setUp();
    const { system, desk } = scene;
    system.onCreate = () => [502, {}];
    const delivery = await desk.deliver(claim("A-1"));
    expect(delivery).toMatchObject({
      state: "unknown",
      needs_person: true,
      error: { code: "http_502", stage: "send" },
    });
    expect((await desk.confirm(delivery.draft_id)).state).toBe("duplicate");
    system.commit(system.posts[0].body);
    expect(await desk.ending(delivery, ({ step }) => step === null)).toMatchObject({
      state: "verified",
      needs_person: false,
    });
    expect(system.posts).toHaveLength(1);
  });

  it.each([
    [500, {}],
    [404, {}],
    [200, { error: "busy" }],
  ])("does not take a find that answers %i %j for an empty list", async (status, body) => {
    await using scene = await setUp({ settle_ms: 0, idempotent: true });
    scene.system.onCreate = () => [500, {}];
    scene.system.onRequest = (url) => url.search && [status, body];
    expect(await scene.desk.deliver(claim("A-1"))).toMatchObject({ state: "unknown", error: { stage: "find" } });
    expect(scene.system.posts).toHaveLength(1);
  });

  it("waits for a person when there is no find, and is read back under the id that they give", async () => {
    await using scene = await setUp({ find: undefined, settle_ms: 0 });
    const { system, desk } = scene;
    system.onCreate = (_body, commit) => commit() && [500, {}];
    const delivery = await desk.deliver(claim("A-1"));
    expect(delivery).toMatchObject({ state: "unknown", step: null, needs_person: true });
    expect((await desk.ok("GET", "/v1/deliveries?needs_person=true")).items).toHaveLength(1);
    expect((await desk.ending(await desk.settle(delivery, "arrived", { record_id: "1" }))).state).toBe("verified");
    expect((await desk.post(`/v1/deliveries/${delivery.id}/settle`, { action: "send_again" })).status).toBe(409);
  });

  it("is sent again at once, under the same key, to an idempotent target", async () => {
    await using scene = await setUp({ find: undefined, idempotent: true });
    const { system, desk } = scene;
    system.onCreate = () => (system.posts.length === 1 ? [500, {}] : undefined);
    const { state, idempotency_key } = await desk.deliver(claim("A-1"));
    expect([state, ...system.posts.map(({ headers }) => headers["idempotency-key"])]).toEqual([
      "verified",
      idempotency_key,
      idempotency_key,
    ]);
  });

  it("pauses the line after three time-outs, and goes on when resumed", async () => {
    await using scene = await setUp(QUICK);
    const { system, desk } = scene;
    const told = [];
    await using receiver = await listen(
      (request, response) => void json(request).then((message) => told.push(message) && response.end()),
    );
    await desk.ok("POST", "/v1/webhooks", { url: receiver.url, events: ["target.paused"] });
    system.onCreate = () => HANG;
    const deliveries = [];
    for (const draft of await desk.plant(...[1, 2, 3, 4, 5].map((number) => claim(`A-${number}`))))
      deliveries.push(await desk.confirm(draft));
    await eventually(async () =>
      expect(await desk.ok("GET", "/v1/targets/erp")).toMatchObject({ paused: { reason: "timeouts" }, waiting: 2 }),
    );
    await eventually(() => expect(told).toMatchObject([{ data: { target: "erp", reason: "timeouts" } }]));
    expect(await desk.show(deliveries[4])).toMatchObject({ state: "pending", paused: true });
    expect(system.posts).toHaveLength(3);
    system.onCreate = undefined;
    await desk.ok("POST", "/v1/targets/erp/resume");
    const endings = await Promise.all(deliveries.map((delivery) => desk.ending(delivery)));
    expect(endings.map(({ state }) => state)).toEqual(["unknown", "unknown", "unknown", "verified", "verified"]);
  });
});

describe.concurrent("a definite answer", () => {
  it("frees the key when it is a refusal, and shows what the target said", async () => {
    await using scene = await setUp();
    const { system, desk } = scene;
    system.onCreate = () => [422, { error: "The period is closed." }];
    const delivery = await desk.deliver(claim("A-1"));
    expect(delivery).toMatchObject({
      state: "rejected",
      error: { code: "http_422" },
      target_reply: expect.stringContaining("closed"),
    });
    system.onCreate = undefined;
    expect((await desk.ending(await desk.confirm(delivery.draft_id))).state).toBe("verified");
  });

  it("is waited out when it is 429", async () => {
    await using scene = await setUp();
    scene.system.onCreate = () => (scene.system.posts.length < 3 ? [429, {}, { "retry-after": "0" }] : undefined);
    expect(await scene.desk.deliver(claim("A-1"))).toMatchObject({ state: "verified", sends: 1 });
  });

  it("is a mismatch when the record differs by value, and not when it differs by spelling", async () => {
    await using scene = await setUp();
    const { system, desk } = scene;
    const lines = [
      { item: "Tea", price: "2" },
      { item: "Tea", price: "2" },
      { item: "Bun", price: "3" },
    ];
    const respelt = (body) => ({
      ...body,
      fields: { ...body.fields, amount: 12.5, date: "2026-11-03T00:00:00Z" },
      slots: { lines: body.slots.lines.toReversed() },
    });
    system.onCreate = (body, commit) => [201, commit(respelt(body))];
    expect((await desk.deliver(claim("A-1", { lines }))).state).toBe("verified");
    system.onCreate = (body, commit) => [
      201,
      commit({ ...body, fields: { ...body.fields, amount: 13 }, slots: { lines: body.slots.lines.slice(1) } }),
    ];
    const altered = await desk.deliver(claim("A-2", { lines }));
    expect(altered).toMatchObject({
      state: "mismatch",
      differences: [
        { key: "amount", sent: "12.50", found: 13 },
        { key: "lines", sent: 3, found: 2 },
      ],
    });
    Object.assign(system.records[1], system.posts[1].body);
    expect(await desk.ending(await desk.settle(altered, "check_again"))).toMatchObject({
      state: "verified",
      differences: [],
    });
  });

  it("stays created while the record cannot be read", async () => {
    await using scene = await setUp();
    scene.system.onRequest = (url) => url.pathname === "/records/1" && [503, {}];
    expect(await scene.desk.deliver(claim("A-1"))).toMatchObject({
      state: "created",
      error: { code: "http_503", stage: "read" },
    });
  });

  it("follows records whose ids are given to others", async () => {
    await using scene = await setUp();
    const { system, desk } = scene;
    system.onCreate = (_body, commit) => {
      commit();
      system.records.toReversed().forEach((record, at) => (record.id = at + 1));
      return [201, { id: system.records.length }];
    };
    for (const number of ["A-1", "A-2", "A-3"])
      expect(await desk.deliver(claim(number))).toMatchObject({ state: "verified", record_id: "1" });
  });
});

describe.concurrent("after the send", () => {
  it.each([
    ["find and read", {}],
    ["read alone", { find: undefined }],
  ])("a mismatch is given up only once the record is gone, by %s", async (_, more) => {
    await using scene = await setUp(more);
    const { system, desk } = scene;
    system.onCreate = (body, commit) => [201, commit({ ...body, fields: { ...body.fields, amount: 13 } })];
    const delivery = await desk.deliver(claim("A-1"));
    expect(await desk.ending(await desk.settle(delivery, "give_up"))).toMatchObject({
      state: "mismatch",
      record_id: "1",
      error: { code: "record_exists" },
    });
    expect((await desk.confirm(delivery.draft_id)).state).toBe("duplicate");

    Object.assign(system, { records: [], onCreate: undefined });
    expect((await desk.ending(await desk.settle(delivery, "give_up"))).error.code).toBe("given_up");
    expect((await desk.ending(await desk.confirm(delivery.draft_id))).state).toBe("verified");
    expect(system.records).toHaveLength(1);
  });

  it("a record is not taken for gone while the target does not answer", async () => {
    await using scene = await setUp();
    const delivery = await scene.desk.deliver(claim("A-1"));
    scene.system.onRequest = () => [503, {}];
    expect(await scene.desk.ending(await scene.desk.settle(delivery, "give_up"))).toMatchObject({
      state: "verified",
      error: { code: "http_503", stage: "release" },
    });
  });

  it("a copy falls with an original that is refused, and can then be sent", async () => {
    await using scene = await setUp();
    const { system, desk } = scene;
    await desk.ok("POST", "/v1/targets/erp/pause");
    const original = await desk.confirm((await desk.plant(claim("A-1")))[0]);
    const copy = await desk.confirm((await desk.plant(claim("A-1")))[0]);
    system.onCreate = () => [422, {}];
    await desk.ok("POST", "/v1/targets/erp/resume");
    await desk.ending(original);
    expect(await desk.show(copy)).toMatchObject({ state: "rejected", error: { code: "original_rejected" } });
    system.onCreate = undefined;
    expect((await desk.ending(await desk.confirm(copy.draft_id))).state).toBe("verified");
  });

  it("an edit outdates the delivery, until the record is corrected and read back", async () => {
    await using scene = await setUp();
    const { system, desk } = scene;
    const delivery = await desk.deliver(claim("A-1"));
    expect(delivery).toMatchObject({ outdated: false, actions: ["check_again", "give_up"] });
    const bob = await server.as(desk.tenant, "bob");
    await bob.edit(delivery.draft_id, { fields: { amount: "13" } });
    expect(await desk.show(delivery)).toMatchObject({ outdated: true, actions: expect.arrayContaining(["corrected"]) });
    await expect(desk.settle(delivery, "corrected")).rejects.toThrow("not_approved");
    await bob.ok("POST", `/v1/drafts/${delivery.draft_id}/approve`);
    expect(await desk.ending(await desk.settle(delivery, "corrected"))).toMatchObject({
      state: "mismatch",
      differences: [{ key: "amount", sent: "13.00", found: "12.50" }],
    });
    system.records[0].fields.amount = 13;
    expect(await desk.ending(await desk.settle(delivery, "check_again"))).toMatchObject({
      state: "verified",
      outdated: false,
    });
    expect((await desk.confirm(delivery.draft_id)).state).toBe("duplicate");
    expect(system.posts).toHaveLength(1);
  });
});

describe.concurrent("a target of its own shape", () => {
  const mapping = {
    fields: {
      amount: { to: "doc.total", as: "number", decimals: 0 },
      date: { to: "doc.day", date_format: "DD/MM/YYYY" },
      kind: { to: "doc.type", values: { travel: 7 } },
      vendor: { to: "doc.payee", max_length: 5 },
    },
    constants: { "doc.source": "scan" },
  };

  it("gets the mapped body and its secret headers, which are never shown", async () => {
    await using scene = await setUp({ mapping, find: undefined, headers: { Authorization: "Bearer hunter2" } });
    const { system, desk } = scene;
    const { definition } = await desk.ok("GET", "/v1/targets/erp");
    expect(definition.headers).toEqual({ Authorization: null });
    expect(
      JSON.stringify(await server.platform.store.tenant(desk.tenantId, ({ db }) => db.target.findMany())),
    ).not.toContain("hunter2");
    await desk.ok("PUT", "/v1/targets/erp", definition);
    await using other = await businessSystem();
    expect((await desk.put("/v1/targets/erp", { ...definition, read: other.target.read })).body.code).toBe(
      "secret_missing",
    );

    const [draft] = await desk.plant(claim("A-1", { kind: "travel" }));
    expect((await desk.preview(draft)).warnings.map(({ code, key }) => `${key} ${code}`)).toEqual([
      "amount rounded",
      "vendor too_long",
    ]);
    expect((await desk.ending(await desk.confirm(draft))).state).toBe("verified");
    expect(system.posts).toMatchObject([
      {
        body: { doc: { total: 12.5, day: "03/11/2026", type: 7, source: "scan" } },
        headers: { authorization: "Bearer hunter2" },
      },
    ]);
  });

  const pagings = {
    "page numbers": [{ url: "?page={page}" }, (query) => (query.get("page") - 1) * 2],
    cursors: [{ url: "?after={cursor}", next: "more" }, (query) => Number(query.get("after"))],
    "Link headers": [{ url: "" }, (query) => Number(query.get("after"))],
  };
  it.each(Object.keys(pagings))(
    "gets both of two equal tickets when it lists records by %s and cannot search by key",
    async (name) => {
      const [find, startOf] = pagings[name];
      await using scene = await setUp((system) => ({
        settle_ms: 0,
        find: { ...find, url: `${system.url}/list${find.url}`, items: "data", match: ["amount", "date"] },
      }));
      const { system, desk } = scene;
      for (const amount of ["1", "2", "12.5", "3"]) system.commit({ fields: claim(null, { amount }) });
      system.onRequest = (url) => {
        if (url.pathname !== "/list") return undefined;
        const start = startOf(url.searchParams);
        const more = start + 2 < system.records.length ? start + 2 : null;
        return [
          200,
          { data: system.records.slice(start, start + 2).map(({ id, fields }) => ({ id, fields })), more },
          more ? { link: `</list?after=${more}>; rel="next"` } : {},
        ];
      };
      // The first commits and fails; the second fails before it commits, and must take neither the first's record nor the older one.
      system.onCreate = (_body, commit) => [() => commit() && [500, {}], () => [500, {}]][system.posts.length - 1]?.();
      const deliveries = [];
      for (const draft of await desk.plant(claim(null), claim(null))) deliveries.push(await desk.confirm(draft));
      expect(await Promise.all(deliveries.map((delivery) => desk.ending(delivery)))).toMatchObject([
        { state: "verified", record_id: "5" },
        { state: "verified", record_id: "6" },
      ]);
      expect(system.records).toHaveLength(6);
    },
  );

  it("is refused with the cause when it cannot work", async () => {
    await using scene = await setUp({ mapping: { fields: { sum: "total" } } });
    const { system, desk } = scene;
    const faultOf = async (more) => (await desk.put("/v1/targets/bad", { ...system.target, ...more })).body.detail;
    expect(await faultOf({ find: { url: system.url } })).toMatch(/idempotency_key.*match/);
    expect(await faultOf({ read: { url: system.url } })).toMatch(/\{id\}/);
    expect(await faultOf({ create: { url: "records" } })).toMatch(/http or https/);
    const [draft] = await desk.plant(claim("A-1"));
    expect((await desk.post(`/v1/drafts/${draft}/previews`, { target: "erp" })).body.detail).toMatch(/names "sum"/);
  });
});
