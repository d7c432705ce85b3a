// Reads the kinds of document and the languages. README.md describes both formats.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "yaml";
import { z } from "zod";
import { meanings, ruleSchema } from "../../libs/contracts/src/form.ts";

export const alternatives = (text: string): string[] => text.split("|").flatMap((each) => each.trim() || []);

function parseItem(line: string) {
  const [name = "", value = "", labels = "", description] = line.split(" ; ").map((part) => part.trim());
  const [type = "", ...args] = value.split(" ");
  const key = name.replace(/[!?~]$/, "");
  return { key, mark: name.slice(key.length), type, args: args.join(" "), labels: alternatives(labels), description };
}

const choice = z.string().transform(alternatives);
const choices = z.record(z.string(), choice);

const blockSchema = z.strictObject({
  is: z.enum(["letterhead", "parties", "pairs", "totals", "matrix", "table", "notes", "repeat", "stub", "signatures"]),
  name: z.string().default(""),
  heading: choice.default([]),
  items: z
    .string()
    .default("")
    .transform((text) => text.split("\n").filter(Boolean).map(parseItem)),
  text: choice.default([]),
  columns: z.array(choice).default([]),
  rows: z.tuple([z.number(), z.number()]).default([1, 6]),
  sums: z.array(z.string()).default([]),
  sections: choice.default([]),
  addressee: z.boolean().default(false),
});

const kindSchema = z.strictObject({
  title: choice,
  style: z.enum(["bill", "form", "slip", "till"]),
  languages: z.array(z.string()).default(["en-US"]),
  weight: z.number().default(1),
  builtin: z.string().optional(),
  means: z.record(z.string(), z.enum(meanings)).default({}),
  rules: z.array(ruleSchema).default([]),
  lists: choices.default({}),
  blocks: z.array(blockSchema),
});

const languageSchema = z.strictObject({
  currency: z.string(),
  scale: z.number().default(1),
  lists: choices,
  abbreviations: choices.default({}),
  asides: z.array(blockSchema).default([]),
  translations: z.record(z.string(), choices).default({}),
});

export type Item = ReturnType<typeof parseItem>;
export type Block = z.infer<typeof blockSchema>;
export type Kind = z.infer<typeof kindSchema> & { name: string };
export type Language = z.infer<typeof languageSchema> & { name: string };

function readFolder<T>(folder: string, schema: z.ZodType<T>): (T & { name: string })[] {
  const path = join(import.meta.dirname, folder);
  return readdirSync(path)
    .toSorted()
    .map((file) => ({
      ...schema.parse(parse(readFileSync(join(path, file), "utf8"))),
      name: basename(file, ".yaml"),
    }));
}

export const kinds: Kind[] = readFolder("kinds", kindSchema);
const languages = new Map(readFolder("languages", languageSchema).map((each) => [each.name, each]));

export function languageNamed(name: string): Language {
  const language = languages.get(name);
  if (!language) throw new Error(`There is no languages/${name}.yaml.`);
  const english = languages.get("en-US")!;
  const { asides } = name.startsWith("en") ? english : language;
  return { ...language, asides, lists: { ...english.lists, ...language.lists } };
}
