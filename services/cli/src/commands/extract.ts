import type { Bench } from "../bench.ts";
import { withWorkbench } from "../workbench.ts";

export interface ExtractOptions {
  form: string[];
  json?: boolean;
  password?: string;
  directory?: string;
}

/** Reads the arguments, and returns the work that needs the machine. */
async function prepare(
  paths: string[],
  { form, json = false, password, directory }: ExtractOptions,
): Promise<(bench: Bench) => Promise<void>> {
  const [{ candidateForms, documentsNamed, parseFile }, { printResults }] = await Promise.all([
    import("../inputs.ts"),
    import("../print-results.ts"),
  ]);
  const [forms, files] = [await candidateForms(form), await documentsNamed(paths)];
  const organisations =
    directory && (await parseFile(directory, (await import("@formwright/forms/directory")).parseDirectory));
  return async (bench) => {
    if (organisations) {
      const { replaceDirectory } = await import("@formwright/intake/directory");
      await bench.platform.store.tenant(bench.tenantId, (scope) => replaceDirectory(scope, organisations));
    }
    await printResults(files, json, (file, onEvent) => bench.run({ file, forms, password, onEvent }));
  };
}

export const extract = (paths: string[], options: ExtractOptions): Promise<void> =>
  withWorkbench(
    () => prepare(paths, options),
    (bench, work) => work(bench),
  );
