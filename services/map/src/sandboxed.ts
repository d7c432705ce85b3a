// Runs in a child process.
import { type Packed, pack, unpack } from "@formwright/blobs/packed";
import type { Form } from "@formwright/contracts/form";
import type { Layout } from "@formwright/page/layout";
import type { ProposedRecord } from "@formwright/page/proposal";
import type { EmbeddedRecord } from "@formwright/page/source";
import { matchDocument } from "./match-document.ts";
import { isPromising } from "./scout.ts";

export const match = (input: {
  forms: Form[];
  layouts: Packed<Layout>[];
  embedded: EmbeddedRecord[];
}): Packed<ProposedRecord[]> => pack(matchDocument(input.forms, input.layouts.map(unpack), input.embedded));

export const scout = (input: Parameters<typeof isPromising>): boolean => isPromising(...input);

export const suggest = async (layouts: Packed<Layout>[]): Promise<Form> =>
  (await import("./suggest-form.ts")).suggestForm(layouts.map(unpack));
