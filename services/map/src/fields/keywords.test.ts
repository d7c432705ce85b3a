import { expect, it } from "vitest";
import { read } from "../match.testkit.ts";

const options = [
  { value: "meals", aliases: ["Cafe", "餐饮"] },
  { value: "transport", aliases: ["Taxi", "Fare"] },
  { value: "other" },
];
const kindOf = (page) => read({ kind: ["enum Category", { hint: "keywords", options }] }, page).kind;

it("takes the option whose aliases are printed most, as a doubt", () => {
  expect(kindOf("City Taxi\nFare to the cafe  12.00\nNo other charge, no other fee, no other tax")).toBe("transport?");
  expect(kindOf("*餐饮服务*餐费  88.00")).toBe("meals?");
});

it("gives way to a label, and chooses nothing on a tie", () => {
  expect(kindOf("Category: meals\nTaxi fare")).toBe("meals");
  expect(kindOf("Taxi to the cafe")).toBeUndefined();
});
