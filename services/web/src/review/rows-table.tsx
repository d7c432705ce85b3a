import type { Field, Slot } from "@formwright/contracts/form";
import { isNumber } from "@formwright/forms/values";
import { ActionIcon } from "@mantine/core";
import { defaultRangeExtractor, useVirtualizer } from "@tanstack/react-virtual";
import { Trash2 } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useId, useRef } from "react";
import { t } from "../common/language.ts";
import type { Editor } from "./editor.ts";
import { Note } from "./field-row.tsx";
import { nameOf, rowNumberOf } from "./place.ts";
import { StateMark } from "./state-mark.tsx";
import { removeRow } from "./unsaved.ts";
import { statusOf, ValueInput } from "./value-input.tsx";

const ROW_HEIGHT = 34;
const ROW_STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 };

function widthOf(column: Field, at: number): string {
  if (column.type === "money" || column.type === "date") return "minmax(100px, 1.2fr)";
  if (isNumber(column)) return "minmax(64px, 0.8fr)";
  return at === 0 ? "minmax(140px, 2.4fr)" : "minmax(90px, 1.5fr)";
}

/** Draws only the rows in view, and the chosen one, which holds the focus. */
export function RowsTable({ editor, slot }: { editor: Editor; slot: Slot }): ReactNode {
  const { form, shown, chosen } = editor;
  const { key, columns } = slot;
  const [rows, ids] = [shown.slots[key]!, shown.slot_states[key]!.row_ids];
  const chosenAt = chosen?.key === key ? rowNumberOf(shown, chosen) - 1 : -1;
  const chosenColumn = chosenAt < 0 ? undefined : columns.find((column) => column.key === chosen?.column);
  const noteId = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const virtual = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 4,
    rangeExtractor: (range) =>
      [...new Set([...defaultRangeExtractor(range), chosenAt])].filter((at) => at >= 0).sort((a, b) => a - b),
  });

  const onKeyDown = (event: KeyboardEvent): void => {
    const step = ROW_STEPS[event.key];
    if (!step || !chosen || event.altKey || event.nativeEvent.isComposing || event.target instanceof HTMLSelectElement)
      return;
    event.preventDefault();
    editor.goTo({ ...chosen, row: ids[Math.min(Math.max(chosenAt + step, 0), ids.length - 1)] });
  };
  const gridTemplateColumns = `32px ${columns.map(widthOf).join(" ")} ${editor.isReadOnly ? "" : "28px"}`;

  const drawRow = (at: number, top: number): ReactNode => (
    <div key={ids[at]} role="row" aria-rowindex={at + 2} className="row" style={{ gridTemplateColumns, top }}>
      <div role="rowheader">{at + 1}</div>
      {columns.map((field) => {
        const spot = { editor, field, place: { key, row: ids[at], column: field.key }, value: rows[at]![field.key] };
        const { state } = statusOf(spot);
        return (
          <div role="cell" key={field.key}>
            <ValueInput {...spot} inCell label={nameOf(form, spot.place, at + 1)} describedBy={noteId} />
            {state !== "filled" && state !== "empty" && <StateMark state={state} />}
          </div>
        );
      })}
      {!editor.isReadOnly && (
        <div role="cell">
          <ActionIcon
            size={26}
            variant="subtle"
            color="gray"
            aria-label={t(`Remove ${slot.label} ${at + 1}`, `删除${slot.label}第 ${at + 1} 行`)}
            onClick={() => editor.update((unsaved, saved) => removeRow(unsaved, saved, { key, row: ids[at] }))}
          >
            <Trash2 />
          </ActionIcon>
        </div>
      )}
    </div>
  );

  return (
    <>
      <div
        ref={scroller}
        className="rows"
        role="table"
        aria-label={slot.label}
        aria-rowcount={rows.length + 1}
        onKeyDown={onKeyDown}
      >
        <div role="row" aria-rowindex={1} className="row heading" style={{ gridTemplateColumns }}>
          <div role="columnheader">#</div>
          {columns.map((column) => (
            <div
              role="columnheader"
              key={column.key}
              data-required={column.required}
              data-number={isNumber(column) || undefined}
            >
              {column.label}
            </div>
          ))}
        </div>
        <div role="rowgroup" style={{ height: virtual.getTotalSize() }}>
          {virtual.getVirtualItems().map(({ index, start }) => drawRow(index, start))}
        </div>
      </div>
      {chosen && chosenColumn && (
        <Note
          id={noteId}
          name={nameOf(form, chosen, chosenAt + 1)}
          editor={editor}
          place={chosen}
          field={chosenColumn}
          value={rows[chosenAt]![chosenColumn.key]}
        />
      )}
    </>
  );
}
