import type { Value } from "@formwright/contracts/draft";
import type { Organisation } from "@formwright/contracts/organisation";
import { directoryKey } from "@formwright/forms/directory";
import type { Finding } from "./finding.ts";
import { valueOf } from "./grade.ts";

/** The entries that the record's names could be, by `directoryKey`. */
export type Directory = Map<string, Organisation[]>;

export const namesIn = ({ field, claim }: Finding): string[] =>
  field.type === "org"
    ? claim.readings.flatMap(({ value }) => (value === null ? [] : [directoryKey(String(value))]))
    : [];

/** Looks a name up, and returns its entry if it has just one. A name that is listed was read right. */
function resolve(finding: Finding, directory: Directory): Organisation | undefined {
  const entriesOf = (name: unknown): Organisation[] => directory.get(directoryKey(String(name))) ?? [];
  const listed = finding.claim.readings.filter(({ value }) => value !== null && entriesOf(value).length > 0);
  const entries = new Map(listed.flatMap(({ value }) => entriesOf(value)).map((entry) => [entry.id, entry]));
  if (entries.size === 1) {
    finding.reading = listed[0]!;
    if (finding.witness === "none") finding.witness = "reading";
    return [...entries.values()][0];
  }
  if (finding.reading.value === null || finding.reading.flaw) return undefined;
  const flaw =
    entries.size > 1
      ? ({ reason: "ambiguous", detail: "The name fits more than one organisation in the directory." } as const)
      : ({ reason: "unconfigured", detail: "The organisation is not in the directory." } as const);
  finding.reading = { ...finding.reading, flaw };
  return undefined;
}

export function valueWithDirectory(finding: Finding, directory: Directory | null): Value {
  const entry = directory && finding.field.type === "org" ? resolve(finding, directory) : undefined;
  return entry ? { ...valueOf(finding), value: entry.name, org_id: entry.id } : valueOf(finding);
}
