// Runs in a child process.
import { type Packed, pack } from "@formwright/blobs/packed";
import type { Layout } from "@formwright/page/layout";
import { buildLayout, type LayoutInput } from "./build-layout.ts";

export { probePage } from "./probe.ts";

export async function layOut(input: LayoutInput): Promise<{ state: Layout["state"]; layout: Packed<Layout> }> {
  const layout = await buildLayout(input);
  return { state: layout.state, layout: pack(layout) };
}
