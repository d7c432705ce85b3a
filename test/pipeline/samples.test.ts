import { afterAll, beforeAll, expect, test } from "vitest";
import { casesIn } from "../../services/cli/src/eval/cases.ts";
import { judge } from "../../services/cli/src/eval/judge.ts";
import { openWorkbench } from "../../services/cli/src/workbench.ts";
import { root, testEnv } from "./machine.testkit.ts";

let bench;
beforeAll(async () => (bench = await openWorkbench(testEnv())));
afterAll(() => bench.close());

const samples = await casesIn([`${root}samples`], undefined);

test.each(samples.map((sample) => [sample.form.key, sample]))(
  "the sample of %s gives its true values",
  async (_key, sample) => {
    const { drafts } = await bench.run({ file: sample.file, forms: [sample.form] });
    expect(drafts).toHaveLength(sample.truth.drafts.length);
    expect(judge(sample, drafts).filter(({ counted, right, silent }) => silent || (counted && !right))).toEqual([]);
  },
);
