import { readdirSync, readFileSync } from "node:fs";
import type { Form } from "@formwright/contracts/form";
import { parseForm } from "./definition.ts";

const folder = new URL("../builtin/", import.meta.url);
const parsed = new Map<string, Form>();

/** Each is the name of a file in the folder of built-in forms. */
export const builtinKeys: string[] = readdirSync(folder)
  .filter((name) => name.endsWith(".yaml"))
  .map((name) => name.slice(0, -".yaml".length))
  .sort();

export function builtinForm(key: string): Form | undefined {
  if (!builtinKeys.includes(key)) return undefined;
  if (!parsed.has(key)) parsed.set(key, parseForm(readFileSync(new URL(`${key}.yaml`, folder))));
  return parsed.get(key);
}
