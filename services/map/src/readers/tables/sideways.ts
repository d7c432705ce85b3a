// A ruled table with its headers down the side, and a row in each column.
import type { ProposedTable } from "@formwright/page/proposal";
import type { Plan } from "@formwright/reading/labels/wanted";
import type { PageView } from "@formwright/reading/view/page-view";
import { type CellView, joinedText, spansOf, whole } from "@formwright/reading/view/piece";
import { looksOf } from "@formwright/reading/view/looks";

const textIn = ({ phrases }: CellView): string => joinedText(phrases.map(whole));

export function sidewaysTables(view: PageView, { slot, columns }: Plan["tables"][number]): ProposedTable[] {
  const named = [...new Set(view.phrases.flatMap(({ cell }) => cell ?? []))].flatMap((cell) => {
    const wanted = cell.phrases.length <= 3 && columns.find(({ wording }) => wording.fit(textIn(cell)).isExact);
    return wanted ? { cell, key: wanted.field.key } : [];
  });
  const rowOf = (cell: CellView): CellView[] => {
    const [next, other] = view.cellsAt(cell, 2);
    return next && !other ? [next, ...rowOf(next)] : [];
  };
  return [
    ...Map.groupBy(named, ({ cell }) => `${Math.round(cell.box[0])} ${cell.siblings[0]!.box[1]}`).values(),
  ].flatMap((headers) => {
    if (headers.length < 2 || new Set(headers.map(({ key }) => key)).size < headers.length) return [];
    const lists = headers.map(({ cell }) => rowOf(cell));
    const arePairs = lists.flat().some((cell) => looksOf(textIn(cell)).label >= 0.9);
    if (arePairs || lists.some(({ length }) => length !== lists[0]!.length)) return [];
    const spansIn = ({ phrases }: CellView) => spansOf(phrases.map(whole));
    const rows = lists[0]!.map((_, at) => ({ cells: lists.map((cells) => spansIn(cells[at]!)), before: [] }));
    return {
      slot: slot.key,
      columns: headers.map(({ cell, key }) => ({ key, header: spansIn(cell) })),
      rows: rows.filter(({ cells }) => cells.some((cell) => cell.length > 0)),
      after: [],
      end: { state: "ended" as const },
    };
  });
}
