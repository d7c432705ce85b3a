// The readers of fields. Each only adds candidates: none sees, removes or ranks another's.
import type { Plan, Wanted } from "@formwright/reading/labels/wanted";
import { isEmpty, type Phrase, type Piece } from "@formwright/reading/view/piece";
import type { RecordView } from "@formwright/reading/view/record-view";
import { readChoices } from "./choices.ts";
import { readLabelled } from "./labelled.ts";
import { readLetterhead } from "./letterhead.ts";
import { mentionsOf } from "./mentions.ts";
import { readTyped, readUnlabelled } from "./typed.ts";

type Reader = (record: RecordView, wanted: Wanted, mentions: Phrase[], plan: Plan) => Piece[][];

const BY_LABEL: Reader[] = [readLabelled, readTyped, readChoices];
const READERS: Reader[] = [...BY_LABEL, readUnlabelled, readLetterhead];

/** Each place once. */
export function candidatesAt(
  record: RecordView,
  plan: Plan,
  wanted: Wanted,
  mentions: Phrase[],
  onlyLabelled = false,
): Piece[][] {
  const all = (onlyLabelled ? BY_LABEL : READERS)
    .flatMap((read) => read(record, wanted, mentions, plan))
    .filter((pieces) => !pieces.some((piece) => isEmpty(piece) || piece.phrase.isStruck));
  const placeOf = (pieces: Piece[]): string =>
    pieces.map(({ phrase, start, end }) => `${phrase.page} ${phrase.offsets[0]} ${start} ${end}`).join();
  return [...new Map(all.map((pieces) => [placeOf(pieces), pieces])).values()];
}

export const candidatesFor = (record: RecordView, plan: Plan, wanted: Wanted): Piece[][] =>
  record.views.length > 0 ? candidatesAt(record, plan, wanted, mentionsOf(record, wanted)) : [];
