import { expect, test } from "vitest";
import { inCapitals } from "./chinese.ts";
import { kinds, languageNamed } from "./data.ts";
import { Dice } from "./dice.ts";
import { pageOf } from "./page.ts";
import { Plan } from "./plan.ts";
import { truthOf } from "./truth.ts";

const fold = (text) => text.replace(/<[^>]*>|&\w+;|[^\p{L}\p{N}]/gu, "");
const cases = kinds.flatMap((kind) => [...new Set(kind.languages)].map((language) => [kind.name, language, kind]));

function draw(kind, language, seed) {
  const plan = new Plan(kind, languageNamed(language), new Dice([seed], language));
  return { html: pageOf(plan).html, truth: truthOf(plan) };
}

test.each(cases)("%s in %s prints its true texts and numbers", (_name, language, kind) => {
  for (const seed of [1, 2, 3]) {
    const { html, truth } = draw(kind, language, seed);
    const page = fold(html.split("</style>")[1]);
    const [{ fields, slots }] = truth.drafts;
    const readings = [fields, ...Object.values(slots).flat()].flatMap(Object.values).flat();
    const quoted = readings.filter((each) => typeof each === "string" && !/^\d{4}-\d\d-\d\d$/.test(each));
    expect(quoted.filter((each) => !page.includes(fold(each.replace(/\.00$/, ""))))).toEqual([]);
  }
});

test("a seed repeats its document", () => {
  expect(draw(kinds[0], "en-US", 7)).toEqual(draw(kinds[0], "en-US", 7));
});

test("amounts in capitals keep one zero for a gap", () => {
  expect([3500, 100200.5, 10.05].map(inCapitals)).toEqual(["叁仟伍佰元整", "壹拾万零贰佰元伍角", "壹拾元零伍分"]);
});
