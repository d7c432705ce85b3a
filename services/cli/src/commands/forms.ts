import { builtinForm, builtinKeys } from "@formwright/forms/builtin";
import { formToYaml } from "@formwright/forms/to-yaml";
import { suggestForm } from "@formwright/map/suggest-form";
import { columns } from "../columns.ts";
import { formNamed } from "../inputs.ts";
import { withWorkbench } from "../workbench.ts";

export function listForms(): void {
  console.log(
    columns(
      builtinKeys.map((key) => [key, builtinForm(key)!.title]),
      "",
    ),
  );
}

export async function showForm(name: string): Promise<void> {
  process.stdout.write(formToYaml(await formNamed(name)));
}

export function initForm(sample: string, { password }: { password?: string }): Promise<void> {
  return withWorkbench(
    async () => {},
    async (bench) => void process.stdout.write(formToYaml(suggestForm(await bench.read(sample, password)))),
  );
}
