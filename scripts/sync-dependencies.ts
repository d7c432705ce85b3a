// Usage: npm run sync-dependencies [-- --check]
// npm installs the root package alone, so that one lists the third-party dependencies of the whole workspace.
import { readFileSync, writeFileSync } from "node:fs";
import { CARRIED, type Dependencies, manifestAt, packageFolders, WEB } from "./workspace.ts";

const manifests = [...packageFolders.values()].filter((folder) => folder !== WEB).map(manifestAt);

function union(lists: (Dependencies | undefined)[]): Dependencies {
  const all = new Map<string, string>();
  for (const [name, range] of lists.flatMap((list) => Object.entries(list ?? {}))) {
    if (packageFolders.has(name) || name.startsWith("@types/") || name === CARRIED.name) continue;
    const [lower, higher] = [all.get(name) ?? range, range].toSorted(
      new Intl.Collator("en", { numeric: true }).compare,
    );
    if (lower!.split(".")[0] !== higher!.split(".")[0])
      throw new Error(`${name} is wanted as both ${lower} and ${higher}.`);
    all.set(name, higher!);
  }
  return Object.fromEntries([...all].toSorted(([a], [b]) => (a < b ? -1 : 1)));
}

const root = manifestAt(".");
const nodeCopies = Object.fromEntries(
  Object.entries(root.optionalDependencies ?? {}).filter(([name]) => name.startsWith("node-")),
);
const ofCarried = { "onnxruntime-common": manifestAt(CARRIED.from).dependencies!["onnxruntime-common"]! };
const dependencies = union([ofCarried, ...manifests.map((manifest) => manifest.dependencies)]);
const synced = {
  ...root,
  dependencies,
  optionalDependencies: union([nodeCopies, ...manifests.map((manifest) => manifest.optionalDependencies)]),
  devDependencies: Object.fromEntries(
    Object.entries(root.devDependencies ?? {}).filter(([name]) => !(name in dependencies)),
  ),
};
const text = `${JSON.stringify(synced, null, 2)}\n`;

if (!process.argv.includes("--check")) writeFileSync("package.json", text);
else if (text !== readFileSync("package.json", "utf8"))
  throw new Error('package.json is behind the workspace. Run "npm run sync-dependencies".');
