import { flawOf } from "@formwright/contracts/doubts";
import type { Organisation } from "@formwright/contracts/organisation";
import { directoryKey } from "@formwright/forms/directory";
import type { Finding } from "./finding.ts";

/** The entries that the record's names could be, by `directoryKey`. */
export type Directory = Map<string, Organisation[]>;

export const namesIn = ({ field, readings }: Finding): string[] =>
  field.type === "org" ? readings.flatMap(({ value }) => (value === null ? [] : [directoryKey(String(value))])) : [];

/** Looks a name up, and returns its entry if it has just one. A name that is listed was read right. */
export function resolve(finding: Finding, directory: Directory): Organisation | undefined {
  const entriesOf = (name: unknown): Organisation[] => directory.get(directoryKey(String(name))) ?? [];
  const listed = finding.readings.filter(({ value }) => value !== null && entriesOf(value).length > 0);
  const entries = new Map(listed.flatMap(({ value }) => entriesOf(value)).map((entry) => [entry.id, entry]));
  if (entries.size === 1) {
    finding.reading = listed[0]!;
    finding.witness ??= "printing";
    return [...entries.values()][0];
  }
  if (finding.reading.value === null || finding.reading.flaw) return undefined;
  finding.reading = {
    ...finding.reading,
    flaw: flawOf(entries.size > 1 ? "several_organisations" : "not_in_directory"),
  };
  return undefined;
}
