// Node strips no types under node_modules, so the installed form is JavaScript: dist/ mirrors the checkout, file by file.
import { cpSync, globSync, mkdirSync, readFileSync, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { transformSync } from "esbuild";
import { CARRIED, isSource, manifestAt, packageFolders, WEB } from "./workspace.ts";

const SPECIFIER = /(?<=["`])(?:(@formwright\/[\w-]+)\/([\w/.-]+)|(\.\.?\/[\w/.-]+)\.ts)(?=["`])/g;

function write(file: string, content: string | Buffer): void {
  mkdirSync(dirname(join("dist", file)), { recursive: true });
  writeFileSync(join("dist", file), content);
}

function compile(file: string): string {
  const { code } = transformSync(readFileSync(file, "utf8"), {
    loader: "ts",
    charset: "utf8",
    tsconfigRaw: { compilerOptions: { verbatimModuleSyntax: true } },
  });
  return code.replaceAll(SPECIFIER, (_, name?: string, path?: string, local?: string) => {
    if (!name) return `${local}.js`;
    return `./${relative(dirname(file), `${packageFolders.get(name)}/src/${path}.js`)}`;
  });
}

rmSync("dist", { recursive: true, force: true });

const folders = [...packageFolders.values()].filter((folder) => folder !== WEB);
const exclude = ["**/node_modules", "**/fixtures", "*/*/package.json"];
for (const file of globSync(
  [...folders, `${WEB}/dist`, "prisma", "samples"].map((folder) => `${folder}/**`),
  { exclude },
)) {
  if (isSource(file)) write(file.replace(/\.ts$/, ".js"), compile(file));
  else if (!file.endsWith(".ts") && statSync(file).isFile()) write(file, readFileSync(file));
}

const { name, version, description } = JSON.parse(readFileSync("package.json", "utf8"));
write("package.json", JSON.stringify({ name, version, description, type: "module" }));

const carried = `node_modules/${CARRIED.name}`;
for (const part of ["dist", "bin"]) {
  cpSync(realpathSync(`${CARRIED.from}/${part}`), `dist/${carried}/${part}`, {
    recursive: true,
    filter: (path) => !path.includes("win32"),
  });
}
write(`${carried}/package.json`, JSON.stringify({ ...manifestAt(CARRIED.from), scripts: {} }));
