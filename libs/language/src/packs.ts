import type { Pack } from "./pack.ts";
import { de } from "./packs/de.ts";
import { en } from "./packs/en.ts";
import { es } from "./packs/es.ts";
import { fr } from "./packs/fr.ts";
import { it } from "./packs/it.ts";
import { ja } from "./packs/ja.ts";
import { nl } from "./packs/nl.ts";
import { pt } from "./packs/pt.ts";
import { zhHans } from "./packs/zh-Hans.ts";
import { zhHant } from "./packs/zh-Hant.ts";

// prettier-ignore
export const packs: Pack[] = [
  en,
  zhHans,
  zhHant,
  ja,
  de,
  fr,
  es,
  it,
  pt,
  nl,
];
