// Fits the judge again from the stored tables of features.
import { judge, type Judge } from "../libs/reading/src/judge/judge.ts";
import { boost } from "./boost.ts";
import { SETTINGS } from "./settings.ts";
import { FOLDS, readTable, writeJudge } from "./table-file.ts";

for (const forest of Object.keys(judge) as (keyof Judge)[])
  judge[forest] = boost(readTable(forest), SETTINGS[forest], FOLDS);
writeJudge(judge);
