// Texts after, beside, under or over anything like the label.
import { isText } from "@formwright/forms/values";
import { findWords } from "@formwright/language/lexicon";
import type { Plan, Wanted } from "@formwright/reading/labels/wanted";
import { hasContent, type Phrase, type Piece, pieceOf, textOf, whole } from "@formwright/reading/view/piece";
import type { RecordView } from "@formwright/reading/view/record-view";
import { extentsFrom } from "./extents.ts";
import { around, nearestLabels } from "./mentions.ts";

const [ACROSS, DOWN] = [2, 3];
/** From starts after the first few, only the rest of the phrase is proposed. */
const [LIKELY_STARTS, MOST_STARTS] = [5, 12];
/** What may stand between a label and its entry. */
const AFTER_LABEL = /^(?:\s*[(（][^()（）]{0,30}[)）])*[\s.:：∶︰#°*?？)）】\]_–—-]*/;

/** Where an entry could start inside a phrase. */
function startsIn({ wording, sort }: Wanted, phrase: Phrase, isMention: boolean): number[] {
  const { text, styles } = phrase;
  const starts = [...text.matchAll(/[:：∶︰](?!\d\d\b)|#/g)].slice(0, 6).map(({ index }) => index + 1);
  if (isMention) {
    let offset = 0;
    for (const clause of text.split(/(?<=[:：，。;；])/)) {
      const { recall, end } = wording.fit(clause);
      const lead = wording.fit(clause.slice(0, clause.search(/\s\S*\d|$/)));
      for (const at of [recall > 0.5 ? end : 0, lead.recall > 0.5 ? lead.end : 0]) {
        const after = offset + at + AFTER_LABEL.exec(clause.slice(at))![0].length;
        const linked = findWords("copula", text.slice(after)).find(({ start }) => start === 0)?.end ?? 0;
        if (at > 0) starts.push(after, after + linked);
      }
      offset += clause.length;
    }
  }
  if (sort === "reference")
    starts.push(...[...text.matchAll(/(?<=[\s.°])[^\s.]*\d/g)].slice(0, 2).map(({ index }) => index));
  return [...starts, ...styles.slice(1, 5).map(({ start }) => start)];
}

export function readLabelled(record: RecordView, wanted: Wanted, mentions: Phrase[], plan: Plan): Piece[][] {
  if (!isText(wanted.field) || wanted.field.type === "summary") return [];
  const phrases = new Set(mentions.flatMap((mention) => around(record, mention, ACROSS, DOWN)));
  const starts = [...phrases].flatMap((phrase) => {
    const inside = [...new Set(startsIn(wanted, phrase, mentions.includes(phrase)))].map((start) =>
      pieceOf(phrase, start),
    );
    const isLabel = /[:：]\s*$/.test(phrase.text) || wanted.wording.fit(phrase.text).score > 0.97;
    return [...(isLabel ? [] : [whole(phrase)]), ...inside].filter((piece) => hasContent(textOf(piece)));
  });
  const distinct = starts.filter(
    (piece, at) => starts.findIndex(({ phrase, start }) => phrase === piece.phrase && start === piece.start) === at,
  );
  return nearestLabels(record, wanted, distinct, MOST_STARTS).flatMap((first, rank) =>
    rank < LIKELY_STARTS ? extentsFrom(record, plan, wanted, first) : [[first]],
  );
}
