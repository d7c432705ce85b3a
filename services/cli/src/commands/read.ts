import { toMarkdown } from "@formwright/page/markdown";
import { printable } from "../terminal.ts";
import { withWorkbench } from "../workbench.ts";

export function read(file: string, { password }: { password?: string }): Promise<void> {
  return withWorkbench(
    async () => {},
    async (bench) => {
      for (const layout of await bench.read(file, password)) {
        const note = layout.state === "read" ? "" : `: ${layout.state}`;
        console.log(
          `<!-- page ${layout.page}${note} -->\n\n${toMarkdown(layout).split("\n").map(printable).join("\n")}\n`,
        );
      }
    },
  );
}
