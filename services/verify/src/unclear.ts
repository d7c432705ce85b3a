import type { Flaw } from "@formwright/forms/values";

export const unclear = (detail: string): Flaw => ({ reason: "ambiguous", detail });
