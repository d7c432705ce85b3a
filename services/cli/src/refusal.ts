import { CodedError, messageOf } from "@formwright/contracts/failure";
import { blankReport, type Result } from "@formwright/contracts/result";
import { newId } from "@formwright/runtime/ids";

const UNREADABLE: Record<string, string> = {
  ENOENT: "There is no such file.",
  EACCES: "Permission to read the file is denied.",
  EISDIR: "It is a folder, not a file.",
};

function refusalOf(file: string, formKeys: string[], error: unknown): Result {
  const system = error instanceof Error && "code" in error ? UNREADABLE[String(error.code)] : undefined;
  if (!system && !(error instanceof CodedError)) throw error;
  const failure = {
    code: error instanceof CodedError ? error.code : "file_unreadable",
    stage: "upload",
    message: system ?? messageOf(error),
  };
  return {
    id: newId("run"),
    file,
    form: formKeys.join(","),
    form_versions: {},
    status: "failed",
    ...blankReport(),
    error: failure,
    drafts: [],
  };
}

/** A file that never became a run gets a failed result too, and every failure names its file. */
export async function resultOfFile(file: string, formKeys: string[], running: Promise<Result>): Promise<Result> {
  const result = await running.catch((error: unknown) => refusalOf(file, formKeys, error));
  return { ...result, file, error: result.error && { ...result.error, message: `${file}: ${result.error.message}` } };
}
