// What a command's arguments stand for.
import { readdir, readFile, stat } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { Readable } from "node:stream";
import { CodedError } from "@formwright/contracts/failure";
import type { Form } from "@formwright/contracts/form";
import { builtinForm, builtinKeys } from "@formwright/forms/builtin";
import { parseForm } from "@formwright/forms/definition";

/** Reads a file with `parse`, and puts the file's name before any fault in it. */
export async function parseFile<T>(path: string, parse: (bytes: Buffer) => T): Promise<T> {
  try {
    return parse(await readFile(path));
  } catch (error) {
    throw error instanceof CodedError ? new CodedError(error.code, `${path}: ${error.message}`) : error;
  }
}

/** A form file, or else a built-in form's key. */
export async function formNamed(name: string): Promise<Form> {
  const found = await stat(name).catch(() => null);
  if (found && !found.isDirectory()) return parseFile(name, parseForm);
  const builtin = builtinForm(name);
  if (builtin) return builtin;
  throw new CodedError(
    "form_not_found",
    `"${name}" is neither a file nor a built-in form. Built in: ${builtinKeys.join(", ")}.`,
  );
}

export async function candidateForms(names: string[]): Promise<Form[]> {
  const forms = await Promise.all([...new Set(names)].map(formNamed));
  const twice = forms.find((form, at) => forms.findIndex(({ key }) => key === form.key) < at);
  if (twice) throw new CodedError("invalid_form", `Two of the forms have the key "${twice.key}".`);
  return forms;
}

/** What systems and office programs leave in folders, and the truth files of `eval`. */
const NOT_A_DOCUMENT = /^(\.|~\$|__MACOSX$|thumbs\.db$|desktop\.ini$)|\.truth\.json$/i;

async function documentsIn(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const files = entries
    .filter((entry) => !entry.isDirectory())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter(
      (file) =>
        !relative(folder, file)
          .split(sep)
          .some((part) => NOT_A_DOCUMENT.test(part)),
    );
  if (files.length === 0) throw new CodedError("no_documents", `${folder}: The folder holds no documents.`);
  return files.toSorted(new Intl.Collator("en", { numeric: true }).compare);
}

/** Folders give way to the files under them. A path that does not exist stays, to fail in its turn. */
export async function documentsNamed(paths: string[]): Promise<string[]> {
  const lists = await Promise.all(
    paths.map(async (path) => ((await stat(path).catch(() => null))?.isDirectory() ? documentsIn(path) : [path])),
  );
  return lists.flat();
}

/** How many files are in the pipeline at once: enough to keep it busy, without copying a whole archive first. */
const FILES_IN_HAND = 32;

/** Works on several items at once, and yields the results in the items' order. */
export async function* inOrder<Item, Output>(
  items: Item[],
  work: (item: Item) => Promise<Output>,
): AsyncGenerator<Output> {
  yield* Readable.from(items).map(work, { concurrency: FILES_IN_HAND });
}
