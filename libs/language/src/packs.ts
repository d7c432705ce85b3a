import type { Pack } from "./pack.ts";
import { en } from "./packs/en.ts";
import { zhHans } from "./packs/zh-Hans.ts";

// prettier-ignore
export const packs: Pack[] = [
  en,
  zhHans,
];
