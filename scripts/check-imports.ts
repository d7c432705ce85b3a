// Libraries import only libraries, services only libraries, and cli alone may import services.
import { globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isSource, manifestAt, packageFolders } from "./workspace.ts";

const IMPORT = /(?:\bfrom|\bimport)\s*\(?\s*"((?:\.|@formwright\/)[^"]*)"/g;

function faultOf(folder: string, file: string, specifier: string): string | undefined {
  if (specifier.startsWith(".")) {
    const target = join(dirname(file), specifier);
    return target.startsWith(`${folder}/`) || target === "package.json" ? undefined : "reaches out of its package";
  }
  const name = specifier.split("/").slice(0, 2).join("/");
  if (packageFolders.get(name)?.startsWith("services/") && folder !== "services/cli") return "imports a service";
  const { dependencies, devDependencies } = manifestAt(folder);
  return name in { ...dependencies, ...devDependencies } ? undefined : "is not in its package.json";
}

const faults = [...packageFolders.values()].flatMap((folder) =>
  globSync(`${folder}/src/**/*`)
    .filter(isSource)
    .flatMap((file) =>
      [...readFileSync(file, "utf8").matchAll(IMPORT)].flatMap(([, specifier]) => {
        const fault = faultOf(folder, file, specifier!);
        return fault ? [`${file}: "${specifier}" ${fault}`] : [];
      }),
    ),
);

console.log(faults.join("\n") || `Imports run the right way in ${packageFolders.size} packages.`);
process.exitCode = faults.length > 0 ? 1 : 0;
