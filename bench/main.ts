// Usage: npm run bench -- NAME [ARGUMENTS]. Each benchmark is a folder here whose main.ts exports `run(args)`.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";

const names = readdirSync(import.meta.dirname).filter((name) => existsSync(join(import.meta.dirname, name, "main.ts")));
const [name = "", ...args] = process.argv.slice(2);

if (names.includes(name)) {
  const { run } = (await import(`./${name}/main.ts`)) as { run: (args: string[]) => Promise<void> };
  await run(args);
} else {
  console.error(`Usage: npm run bench -- ${names.join("|")} FOLDER... [OPTIONS]`);
  process.exitCode = 2;
}
