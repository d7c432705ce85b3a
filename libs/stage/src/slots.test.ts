import { setImmediate as turn } from "node:timers/promises";
import { expect, test } from "vitest";
import { createSlots } from "./slots.ts";

/** `offer` applies for `count` slots, with work that hangs until it is ended, and gives the ends of what started. */
function sceneOf(size, assured) {
  const slots = createSlots(size, assured);
  return (tenantId, address, count = 100) => {
    const started = [];
    for (let at = 0; at < count; at++)
      slots.apply({ tenantId, address }, () => new Promise((resolve) => started.push(resolve)));
    return started;
  };
}

test("each tenant leaves a third of what it found, and any number of them leave the assured slots", () => {
  const offer = sceneOf(32, 2);
  expect(["a", "b", "c", "d", "e"].map((name) => offer(name, name).length)).toEqual([22, 7, 2, 2, 2]);
});

test("tenants that share an address share its slots", () => {
  const offer = sceneOf(32, 2);
  expect([offer("a", "slow"), offer("b", "slow"), offer("c", "other")].map(({ length }) => length)).toEqual([22, 2, 6]);
});

test("a tenant's dead address leaves room for its others, but many addresses do not lift its bound", () => {
  const offer = sceneOf(32, 2);
  const held = Array.from({ length: 20 }, (_, at) => offer("a", `host-${at}`).length);
  expect(held.slice(0, 7)).toEqual([22, 2, 2, 2, 2, 2, 0]);
});

test("with none assured the size is never passed, and a freed slot goes to whoever holds least", async () => {
  const offer = sceneOf(2, 0);
  const [first, second] = [offer("a"), offer("b")];
  expect([first.length, second.length]).toEqual([2, 0]);
  first[0]();
  await turn();
  expect([first.length, second.length]).toEqual([2, 1]);
});
