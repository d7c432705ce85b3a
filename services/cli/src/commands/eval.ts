import { columns } from "../columns.ts";
import { casesIn } from "../eval/cases.ts";
import { judge, type Judgement, wrongShapes } from "../eval/judge.ts";
import { isMiss, type Tally, tally, tallyByThreshold } from "../eval/tally.ts";
import { formNamed, inOrder } from "../inputs.ts";
import { printable, showStatus, tell } from "../terminal.ts";
import { withWorkbench } from "../workbench.ts";

type Finding = Judgement & { file: string; form: string };

const SHARES = ["Values", "Right", "Auto", "Silent"];
const share = (part: number, whole: number): string => (whole === 0 ? "" : `${((100 * part) / whole).toFixed(1)}%`);
const rowOf = (name: string, { values, right, auto, filled, silent }: Tally): string[] => [
  name,
  String(values),
  share(right, values),
  share(auto, values),
  `${share(silent, filled)} (${silent})`.trim(),
];

function missRow({ silent, right, file, name, want, got, score, reason }: Finding): string[] {
  return [
    silent ? "silent" : right ? "review" : "missed",
    file,
    name,
    JSON.stringify(want),
    JSON.stringify(got),
    score?.toFixed(3) ?? "",
    reason ?? "",
  ].map(printable);
}

export function evaluate(paths: string[], options: { form?: string; json?: boolean; misses?: boolean }): Promise<void> {
  return withWorkbench(
    async () => casesIn(paths, options.form ? await formNamed(options.form) : undefined),
    async (bench, cases) => {
      const began = performance.now();
      const findings: Finding[] = [];
      const use = {
        documents: 0,
        failed: 0,
        clean: 0,
        shape: 0,
        pages: 0,
        ocr_pages: 0,
        input_tokens: 0,
        output_tokens: 0,
      };
      const runs = inOrder(cases, async (one) => ({
        one,
        result: await bench.run({ file: one.file, forms: [one.form], password: one.truth.password }),
      }));
      for await (const { one, result } of runs) {
        const judgements = judge(one, result.drafts);
        for (const judgement of judgements) findings.push({ ...judgement, file: one.file, form: one.form.key });
        use.clean += judgements.some(isMiss) ? 0 : 1;
        use.shape += wrongShapes(one.truth, result.drafts);
        if (result.error) tell(`${result.error.message} (${result.error.code})`);
        use.failed += result.error ? 1 : 0;
        use.pages += result.coverage.pages_scanned;
        for (const name of ["ocr_pages", "input_tokens", "output_tokens"] as const) use[name] += result.usage[name];
        showStatus(`[${++use.documents}/${cases.length}] ${one.file}`);
      }
      showStatus("");
      const seconds = Math.round((performance.now() - began) / 100) / 10;
      const fields = [...Map.groupBy(findings, ({ form, name }) => `${form}/${name}`)].map(
        ([name, ofField]) => [name, tally(ofField)] as const,
      );
      const misses = findings.filter(isMiss).toSorted((a, b) => Number(b.silent) - Number(a.silent));
      const [total, thresholds] = [tally(findings), tallyByThreshold(findings)];
      if (use.failed > 0) process.exitCode = 1;
      if (options.json)
        return console.log(
          JSON.stringify({ ...use, seconds, total, fields: Object.fromEntries(fields), thresholds, misses }),
        );

      if (options.misses && misses.length > 0)
        console.log(
          `${columns([["Miss", "File", "Field", "True", "Got", "Score", "Reason"], ...misses.map(missRow)], "")}\n`,
        );
      console.log(
        columns(
          [["Field", ...SHARES], ...fields.map(([name, counts]) => rowOf(name, counts)), rowOf("All", total)],
          "",
        ),
      );
      const byThreshold = thresholds.map((counts) => rowOf(String(counts.min_score), counts));
      console.log(`\n${columns([["min_score", ...SHARES], ...byThreshold], "")}`);
      console.log(
        `\n${use.documents} documents (${use.clean} clean, ${use.failed} failed), ${use.shape} wrong counts of drafts or rows, ${use.pages} pages (${use.ocr_pages} by OCR) in ${seconds} s; ${use.input_tokens} tokens in, ${use.output_tokens} out.`,
      );
    },
  );
}
