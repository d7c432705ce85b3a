import { createHash, randomBytes } from "node:crypto";

/** An unguessable id that sorts by time of creation, which keeps indexes compact and pages of a list stable. */
export const newId = (prefix: string): string =>
  `${prefix}_${Date.now().toString(16).padStart(12, "0")}${randomBytes(10).toString("hex")}`;

/** A hex digest that is the same whenever `parts` are. */
export const digestOf = (...parts: unknown[]): string =>
  createHash("sha256").update(JSON.stringify(parts)).digest("hex");
