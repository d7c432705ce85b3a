import type { RunEvent } from "@formwright/contracts/events";
import type { Result } from "@formwright/contracts/result";
import { inOrder } from "./inputs.ts";
import { showStatus, tell } from "./terminal.ts";

export type RunOne = (file: string, onEvent: ((event: RunEvent) => void) | undefined) => Promise<Result>;

/** Prints each file's result in the order given, with progress. One that fails sets the exit code and stops no other. */
export async function printResults(files: string[], json: boolean, runOne: RunOne): Promise<void> {
  const format = json ? JSON.stringify : (await import("./report.ts")).reportOf;
  let done = 0;
  const progressOf =
    (file: string) =>
    (event: RunEvent): void => {
      if (event.type !== "stage") return;
      const { stage, pages_scanned, pages_total } = event.data;
      showStatus(
        `[${done}/${files.length}] ${file}: ${stage}${pages_total ? `, ${pages_scanned} of ${pages_total} pages read` : ""}`,
      );
    };
  if (!json) tell(`Reading ${files.length === 1 ? files[0] : `${files.length} files`}…`);
  for await (const result of inOrder(files, (file) =>
    runOne(file, process.stderr.isTTY ? progressOf(file) : undefined),
  )) {
    showStatus("");
    console.log(format(result));
    done++;
    if (result.status !== "succeeded") process.exitCode = 1;
    if (json && result.error) tell(`${result.error.message} (${result.error.code})`);
    else if (files.length > 1 && !process.stderr.isTTY)
      tell(`[${done}/${files.length}] ${result.file}: ${result.status}`);
  }
}
