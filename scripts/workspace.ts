import { globSync, readFileSync } from "node:fs";

export type Dependencies = Record<string, string>;

export interface Manifest {
  name: string;
  version?: string;
  dependencies?: Dependencies;
  optionalDependencies?: Dependencies;
  devDependencies?: Dependencies;
}

export const manifestAt = (folder: string): Manifest => JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));

/** The folder of each workspace package, by its name. */
export const packageFolders = new Map(
  globSync("{libs,services}/*")
    .toSorted()
    .map((folder) => [manifestAt(folder).name, folder]),
);

/** Runs in the browser, so only its built files are shipped. */
export const WEB = "services/web";

/** Its install script would download CUDA libraries, so the package carries a copy without that script. */
export const CARRIED = { name: "onnxruntime-node", from: "services/ocr/node_modules/onnxruntime-node" };

export const isSource = (file: string): boolean => /\.tsx?$/.test(file) && !/\.(test|testkit|d)\.tsx?$/.test(file);
