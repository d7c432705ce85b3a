// Folders of documents with truth files, as `formwright eval` takes them.
import { existsSync, globSync, readFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import type { Form } from "../libs/contracts/src/form.ts";
import { builtinForm } from "../libs/forms/src/builtin.ts";
import { parseForm } from "../libs/forms/src/definition.ts";
import type { Layout } from "../libs/page/src/layout.ts";
import { type Truth, truthSchema } from "../services/cli/src/eval/truth.ts";
import type { Case } from "./case.ts";
import { readAgain, readingOf } from "./readings.ts";

export interface CorpusOptions {
  /** Where the forms are that truth files name. */
  forms?: string;
  fresh?: boolean;
  /** The sets of which every third document is read without its fonts. */
  untyped?: string[];
}

const AT_ONCE = 3;

/** A scan shows no fonts, so that the judge must not lean on them. */
const withoutType = (layout: Layout): Layout => ({
  ...layout,
  segments: layout.segments.map(({ font: _font, size: _size, bold: _bold, ...segment }) => segment),
});
const named = new Map<string, Form>();

function formOf({ form }: Truth, folder = "."): Form {
  if (typeof form !== "string") return parseForm(form!);
  if (!named.has(form))
    named.set(
      form,
      form.startsWith("builtin:")
        ? builtinForm(form.slice("builtin:".length))!
        : parseForm(readFileSync(join(folder, `${form}.yaml`))),
    );
  return named.get(form)!;
}

/** A file that the product refuses is a case with no pages. Documents in one sub-folder are one family. */
export async function casesIn(folder: string, weight: number, options: CorpusOptions): Promise<Case[]> {
  const truthOf = (file: string): string => file.replace(/\.[^.]+$/, ".truth.json");
  const files = globSync(`${folder}/**/*.*`)
    .filter((file) => !file.endsWith(".json") && existsSync(truthOf(file)))
    .sort();
  const cases: Case[] = [];
  const queue = files.entries();
  const work = async (): Promise<void> => {
    for (const [at, file] of queue) {
      const truth = truthSchema.parse(JSON.parse(readFileSync(truthOf(file), "utf8")));
      const reading = await readingOf(file, truth.password, options.fresh);
      const name = relative(folder, file);
      const family =
        dirname(name) === "."
          ? name.replace(/(?:_ubl)?\.[^.]+$/, "")
          : dirname(name).replace(/^(invoice|receipt)-.*/, "$1");
      const forms = [formOf(truth, options.forms)];
      const layouts =
        options.untyped?.includes(basename(folder)) && at % 3 === 0
          ? reading.layouts.map(withoutType)
          : reading.layouts;
      cases[at] = {
        ...reading,
        layouts,
        name,
        set: basename(folder),
        family,
        weight,
        truth,
        forms,
        readAgain: (crops) => readAgain(reading, crops),
      };
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return cases;
}
