// Whether a target answers and takes our credentials, found out without making a record.
import { randomUUID } from "node:crypto";
import { CodedError } from "@formwright/contracts/failure";
import type { Surroundings } from "./kinds/kind.ts";
import { kindOf, type TargetDefinition, traitsOf } from "./kinds/table.ts";
import type { Parcel } from "./parcel.ts";

/** Looks for a record that is not there. Throws what a delivery's look-up would meet. */
export async function probe(
  definition: TargetDefinition,
  surroundings: Omit<Surroundings, "keepScreenshot">,
): Promise<void> {
  const findsByKey = traitsOf(definition).match?.length === 0;
  if (definition.kind !== "http" || !(findsByKey || definition.read)) {
    throw new CodedError(
      "cannot_test",
      "Only an HTTP target that can be searched by key, or read, can be tested without sending it a record.",
    );
  }
  const connector = await kindOf(definition).connect(definition, { ...surroundings, keepScreenshot: async () => {} });
  const parcel: Parcel = { key: randomUUID(), keyPath: null, body: {}, cells: [], tables: [] };
  await (findsByKey ? connector.find!(parcel) : connector.read!("0", parcel));
}
