import type { SourcePage } from "@formwright/page/source";
import { layOut } from "./build-layout.ts";

export interface Probe {
  hasTable: boolean;
  /** Whether a ruled table from the page before could go on here. */
  opensWithTable: boolean;
}

export async function probePage({ source }: { source: SourcePage; picture?: Uint8Array }): Promise<Probe> {
  const hasTable = source.kind === "scan" || layOut(source).blocks.some((block) => block.kind === "table");
  return { hasTable, opensWithTable: hasTable };
}
