import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { digestOf } from "@formwright/runtime/ids";

const RELEASE = new URL("../../../package.json", import.meta.url);
const SOURCE = /(?<!\.test|\.testkit)\.[jt]s$/;

/** Changes with the release and with the code in `folder`, so that what other code read is never taken as done. */
export async function codeVersion(folder = import.meta.dirname): Promise<string> {
  const names = (await readdir(folder, { recursive: true })).filter((name) => SOURCE.test(name)).toSorted();
  const sources = await Promise.all(names.map((name) => readFile(join(folder, name), "utf8")));
  const { version }: { version: string } = JSON.parse(await readFile(RELEASE, "utf8"));
  return digestOf(version, sources).slice(0, 8);
}
