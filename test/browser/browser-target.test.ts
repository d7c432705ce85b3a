import { createSocket } from "node:dgram";
import { once } from "node:events";
import { expect, it } from "vitest";
import { listen } from "../../libs/egress/src/loopback.testkit.ts";
import { deskOf } from "../api/delivery.testkit.ts";
import { startServer } from "../api/server.testkit.ts";
import { webApplication } from "./browser-target.testkit.ts";

// Chromium's sandbox does not run as root, and the only pages here are the test's own.
const env = { FORMWRIGHT_CHROMIUM: process.env.FORMWRIGHT_CHROMIUM, FORMWRIGHT_CHROMIUM_SANDBOX: "off" };
// A tenant gets half of the browsers, so with four it is only the account that keeps two sessions apart.
const server = await startServer({ services: ["deliver"], env: { ...env, FORMWRIGHT_BROWSERS: "4" } });

const lines = [
  { item: "Fare <b>", price: "600.25" },
  { item: "Fare <b>", price: "600.25" },
];
const claim = (number) => ({
  number,
  vendor: "云溪 Rail & Co",
  date: "2026-11-03",
  amount: "1200.50",
  kind: "travel",
  lines,
});

/** The tenant may reach this one application, and nothing else. */
const deskFor = (app, more = {}) => deskOf(server, { ...app.target, ...more }, [app.host]);

it("delivers through a form, finds the record at the end of a lazy list, and has one session at a time", async () => {
  await using app = await webApplication({ older: 45 });
  const desk = await deskFor(app);
  await desk.ok("PUT", "/v1/targets/twin", app.target);
  const [first, second] = await desk.plant(claim("A-1"), claim("A-2"));
  const deliveries = [await desk.confirm(first), await desk.confirm(second, { target: "twin" })];
  const endings = await Promise.all(deliveries.map((delivery) => desk.ending(delivery)));
  expect(endings).toMatchObject([{ state: "verified" }, { state: "verified" }]);
  expect(endings.map(({ record_id }) => record_id).toSorted((a, b) => a.localeCompare(b))).toEqual([
    "/claims/45",
    "/claims/46",
  ]);
  expect(app.records[45]).toMatchObject({
    payee: "云溪 Rail & Co",
    office: "n",
    kind: "Travel",
    lines: lines.map(Object.values),
  });
  expect(app).toMatchObject({ saves: 2, evicted: 0 });
  expect(new Set(endings[0].screenshots)).toEqual(new Set(["login", "open", "fill", "check", "save", "find", "read"]));
  expect(
    (await desk.get(`/v1/deliveries/${endings[0].id}/screenshots/check`)).bytes.subarray(0, 2).toString("hex"),
  ).toBe("ffd8");
  expect((await desk.ok("GET", "/v1/targets/erp")).definition.credentials).toEqual({ User: null, Password: null });
});

it("types again what a late script has blanked, and lets one of two save requests through", async () => {
  const script = `add.addEventListener("click", () => setTimeout(() => (payee.value = ""), 100), { once: true });
    const post = () => fetch("/claims", { method: "POST", body: new URLSearchParams(new FormData(form)) });
    form.day.onchange = post;
    form.onsubmit = (event) => { event.preventDefault(); post(); post(); };`;
  await using app = await webApplication({ script });
  expect(await (await deskFor(app)).deliver(claim("A-1"))).toMatchObject({ state: "verified" });
  expect(app.records).toMatchObject([{ payee: "云溪 Rail & Co" }]);
});

it("does not save a form that keeps blanking a field", async () => {
  await using app = await webApplication({ script: `payee.onblur = () => setTimeout(() => (payee.value = ""), 100);` });
  const delivery = await (await deskFor(app)).deliver(claim("A-1"));
  expect(delivery).toMatchObject({
    state: "rejected",
    sends: 0,
    error: { stage: "check", code: "form_differs", message: expect.stringContaining("vendor") },
  });
  expect(app.saves).toBe(0);
});

it("reports a mismatch when a field is blanked in the act of saving", async () => {
  await using app = await webApplication({ script: `form.onsubmit = () => { payee.value = ""; };` });
  expect(await (await deskFor(app)).deliver(claim("A-1"))).toMatchObject({
    state: "mismatch",
    differences: [{ key: "vendor" }],
  });
});

it.each([
  ["hangs", () => {}],
  ["breaks the connection", (response) => response.destroy()],
])("saves once when the save commits and then %s", async (_, afterSave) => {
  await using app = await webApplication({ older: 25, afterSave });
  expect(await (await deskFor(app, { timeout_ms: 6000 })).deliver(claim("A-1"))).toMatchObject({
    state: "verified",
    record_id: "/claims/25",
  });
  expect(app.saves).toBe(1);
});

it("does not take a list that fails half-way for one without the record", async () => {
  await using app = await webApplication({ older: 25 });
  app.listFailsFrom = 20;
  const desk = await deskFor(app);
  const delivery = await desk.confirm((await desk.plant(claim("A-1")))[0]);
  expect(await desk.ending(delivery, ({ state }) => state !== "pending")).toMatchObject({
    state: "unknown",
    error: { stage: "find", code: "list_unreadable" },
  });
  app.listFailsFrom = Infinity;
  expect((await desk.ending(delivery, ({ step }) => step === null)).state).toBe("verified");
  expect(app.saves).toBe(1);
});

it("pauses after one wrong password", async () => {
  await using app = await webApplication();
  const desk = await deskFor(app, { credentials: { User: "clerk", Password: "wrong" } });
  const delivery = await desk.confirm((await desk.plant(claim("A-1")))[0]);
  expect(await desk.ending(delivery, ({ paused }) => paused)).toMatchObject({
    state: "pending",
    error: { stage: "login", code: "login_failed" },
  });
  expect(app.logins).toBe(1);
});

it("keeps every request of the page from a private host that is not allowed", async () => {
  let reached = 0;
  await using hidden = await listen((_, response) => response.end(String(++reached)));
  await using udp = createSocket("udp4").on("message", () => reached++);
  await once(udp.bind(0, "127.0.0.1"), "listening");
  const script = `const there = "${hidden.url}";
    fetch(there).catch(() => {}); fetch("http://localhost:${hidden.port}").catch(() => {}); new Image().src = there;
    new WebSocket(there.replace("http", "ws")); navigator.sendBeacon(there);
    document.body.append(Object.assign(document.createElement("iframe"), { src: there }));
    new Worker(URL.createObjectURL(new Blob(['new WebSocket("ws://${hidden.host}")'])));
    const peer = new RTCPeerConnection({ iceServers: [{ urls: "stun:127.0.0.1:${udp.address().port}" }] });
    peer.createDataChannel(""); peer.setLocalDescription();`;
  await using app = await webApplication({ script });
  const desk = await deskFor(app);
  expect((await desk.put("/v1/targets/erp", { ...app.target, origins: [hidden.url] })).body.code).toBe(
    "address_not_allowed",
  );
  expect((await desk.deliver(claim("A-1"))).state).toBe("verified");
  expect(reached).toBe(0);
});
