import { withWorkbench } from "../workbench.ts";

export interface ExtractOptions {
  form: string[];
  json?: boolean;
  password?: string;
  directory?: string;
}

export function extract(paths: string[], { form, json = false, password }: ExtractOptions): Promise<void> {
  return withWorkbench(
    async () => {
      const [{ candidateForms, documentsNamed }, { printResults }] = await Promise.all([
        import("../inputs.ts"),
        import("../print-results.ts"),
      ]);
      return { forms: await candidateForms(form), files: await documentsNamed(paths), printResults };
    },
    (bench, { forms, files, printResults }) =>
      printResults(files, json, (file, onEvent) => bench.run({ file, forms, password, onEvent })),
  );
}
