// An enum's options and a boolean's answer: a box with its caption, or an option's name after the label.
import { isChoice } from "@formwright/forms/values";
import type { Wanted } from "@formwright/reading/labels/wanted";
import { overlaps, type Phrase, type Piece, textOf } from "@formwright/reading/view/piece";
import type { RecordView } from "@formwright/reading/view/record-view";
import { boxesOn, optionsIn } from "@formwright/reading/view/ticks";
import { around } from "./mentions.ts";

const [ACROSS, DOWN] = [4, 3];
const MOST_BOXES = 40;

export function readChoices(record: RecordView, { field, wording }: Wanted, mentions: Phrase[]): Piece[][] {
  if (!isChoice(field)) return [];
  const boxes = record.views.flatMap(boxesOn);
  const boxed = new Set<Piece>();
  const ticked = boxes.flatMap(({ mark, isTicked, before, after }) => {
    const named = (caption: Piece | undefined): Piece[] =>
      caption ? optionsIn(record, field, caption.phrase).filter((option) => overlaps(option, caption)) : [];
    const [last, first] = [named(before).at(-1), named(after)[0]];
    for (const option of [last, first]) if (option) boxed.add(option);
    const asks = [before, after].some((caption) => caption && wording.fit(textOf(caption)).recall > 0.6);
    return [
      ...(isTicked && last ? [[last, mark]] : []),
      ...(isTicked && first ? [[mark, first]] : []),
      ...(field.type === "boolean" && asks && !first ? [[mark]] : []),
    ];
  });
  const near = [...new Set(mentions.flatMap((mention) => around(record, mention, ACROSS, DOWN)))];
  const top = field.type === "enum" ? record.views[0]!.phrases.slice(0, MOST_BOXES) : [];
  const plain = [...near, ...top]
    .flatMap((phrase) => optionsIn(record, field, phrase))
    .filter((option) => !boxed.values().some((other) => overlaps(other, option)));
  return [...ticked.slice(0, MOST_BOXES), ...plain.map((option) => [option])];
}
