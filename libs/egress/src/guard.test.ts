import { describe, expect, it } from "vitest";
import { parseAllowances } from "./addresses.ts";
import { createGuard, oneAtATime } from "./guard.ts";

/** Neither the resolver nor the connector touches a network: what would be dialled is only written down. */
function setUp({ allow = "", tenant = [], dns = {} } = {}) {
  const dialled = [];
  const guard = createGuard({ FORMWRIGHT_EGRESS_ALLOW: allow }, tenant, {
    resolve: async (host) =>
      typeof dns[host] === "function" ? dns[host]() : (dns[host] ?? Promise.reject(new Error("no such name"))),
    dial: async (addresses) => void dialled.push(...addresses),
  });
  const outcome = (host, port = 80) =>
    guard.connect(host, port, new AbortController().signal).then(
      () => "connected",
      (error) => error.code,
    );
  return { guard, dialled, outcome };
}

const PRIVATE =
  `127.0.0.1 127.8.9.10 0.0.0.0 10.1.2.3 172.16.0.1 172.31.255.255 192.168.1.1 169.254.1.1 100.64.0.1 198.18.0.1
  224.0.0.1 255.255.255.255 :: ::1 fe80::1 fe80::1%eth0 fd00::1 fec0::1 ff02::1 ::ffff:127.0.0.1 ::ffff:a00:1 ::7f00:1
  64:ff9b::a00:1 2002:7f00:1:: 2001::1`.split(/\s+/);

describe("the guard", () => {
  it.each(PRIVATE)("refuses %s, written out or as a name's answer", async (address) => {
    const { outcome, dialled } = setUp({ dns: { "erp.test": [address] } });
    expect([await outcome(address), await outcome("erp.test")]).toEqual(["address_not_allowed", "address_not_allowed"]);
    expect(dialled).toEqual([]);
  });

  it.each([
    "2130706433",
    "0x7f.1",
    "0177.0.0.1",
    "127.1",
    "①②⑦.0.0.1",
    "[::ffff:7f00:1]",
    "LOCALHOST.",
    "a.localhost",
    "0",
  ])("refuses the spelling %s", async (host) => {
    await expect(setUp().guard.check(`http://${host}/`)).rejects.toMatchObject({ code: "address_not_allowed" });
  });

  it.each(["file:///etc/hosts", "ftp://erp.test/", "erp.test", "https://user:secret@erp.test/"])(
    "refuses %s as no web address",
    async (url) => {
      await expect(setUp().guard.check(url)).rejects.toMatchObject({ code: "invalid_url" });
    },
  );

  it("dials only the public answers of a name", async () => {
    const { outcome, dialled } = setUp({
      dns: { "erp.test": ["10.0.0.1", "11.2.3.4", "2a00::1", "64:ff9b::b02:304"] },
    });
    expect(await outcome("erp.test")).toBe("connected");
    expect(dialled).toEqual(["11.2.3.4", "2a00::1", "64:ff9b::b02:304"]);
  });

  it("checks again at each connection, so a name that turns private is refused", async () => {
    const answers = [["11.2.3.4"], ["10.0.0.1"]];
    const { guard, outcome, dialled } = setUp({ dns: { "erp.test": () => answers.shift() } });
    await guard.check("https://erp.test/");
    expect(await outcome("erp.test")).toBe("address_not_allowed");
    expect(dialled).toEqual([]);
  });

  it("lets a name that does not resolve be saved, and reports it as unreachable", async () => {
    const { guard, outcome } = setUp();
    await guard.check("https://later.test/");
    expect(await outcome("later.test")).toBe("unreachable");
  });

  it("opens what the operator lists, and no more", async () => {
    const { outcome } = setUp({
      allow: "ERP.test:80, localhost,[fd00::1]:81",
      tenant: ["10.0.0.2"],
      dns: { "erp.test": ["10.0.0.1"] },
    });
    for (const [host, port] of [
      ["erp.test", 80],
      ["localhost", 5],
      ["127.0.0.1", 5],
      ["fd00::1", 81],
      ["10.0.0.2", 9],
    ])
      expect(await outcome(host, port)).toBe("connected");
    for (const [host, port] of [
      ["erp.test", 81],
      ["10.0.0.1", 80],
      ["127.0.0.2", 5],
      ["fd00::1", 80],
    ])
      expect(await outcome(host, port)).toBe("address_not_allowed");
  });

  it.each(["http://erp.test", "erp.test/path", "10.0.0.0/8", "*.test", "erp.test:x"])(
    "names %s as a wrong entry",
    (entry) => {
      expect(() => parseAllowances([entry])).toThrow(entry);
    },
  );
});

it("looks a name up once for all who wait for it, and keeps no answer", async () => {
  const asked = [];
  const resolve = oneAtATime(async (host) => [String(asked.push(host))]);
  expect(await Promise.all(["a.test", "a.test", "b.test"].map(resolve))).toEqual([["1"], ["1"], ["2"]]);
  expect(await resolve("a.test")).toEqual(["3"]);
});
