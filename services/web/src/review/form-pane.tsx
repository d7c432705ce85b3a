import type { Slot } from "@formwright/contracts/form";
import { Button } from "@mantine/core";
import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { counted, t } from "../common/language.ts";
import type { Editor } from "./editor.ts";
import { FieldRow } from "./field-row.tsx";
import "./form.css";
import { RowsTable } from "./rows-table.tsx";
import { StateMark } from "./state-mark.tsx";
import { acceptSlot, addRow, newRowId, restoreRows } from "./unsaved.ts";
import { useFocusAt } from "./value-input.tsx";
import { reasonText } from "./wording.ts";

interface SlotProps {
  editor: Editor;
  slot: Slot;
}

/** A slot of one row, shown as fields. Typing into it makes the row if the run found none. */
function ObjectFields({ editor, slot }: SlotProps): ReactNode {
  const [spareId] = useState(newRowId);
  const row = editor.shown.slot_states[slot.key]!.row_ids[0] ?? spareId;
  return slot.columns.map((field, at) => (
    <FieldRow
      key={field.key}
      order={editor.form.fields.length + at}
      editor={editor}
      field={field}
      place={{ key: slot.key, row, column: field.key }}
      value={editor.shown.slots[slot.key]![0]?.[field.key]}
    />
  ));
}

function RowActions({ editor, slot: { key, columns } }: SlotProps): ReactNode {
  const removed = editor.unsaved.removedRows.filter(({ place }) => place.key === key).length;
  const add = (): void => {
    const place = { key, row: newRowId(), column: columns[0]!.key };
    editor.update((unsaved) => addRow(unsaved, place));
    editor.goTo(place);
  };
  return (
    <>
      {removed > 0 && (
        <Button
          size="compact-xs"
          variant="default"
          onClick={() => editor.update((unsaved) => restoreRows(unsaved, (row) => row.key === key))}
        >
          {t(`Bring back ${counted(removed, "row")}`, `恢复已删除的 ${removed} 行`)}
        </Button>
      )}
      <Button size="compact-xs" variant="light" leftSection={<Plus />} onClick={add}>
        {t("Add row", "添加一行")}
      </Button>
    </>
  );
}

function SlotSection({ editor, slot }: SlotProps): ReactNode {
  const { key, label, kind, required } = slot;
  const { fill_state, reason, row_ids } = editor.shown.slot_states[key]!;
  const heading = useFocusAt<HTMLHeadingElement>(editor, { key });
  const state = fill_state === "empty" && required && !editor.isLive ? "missing" : fill_state;
  const isCut = reason === "table_cut";
  const isWhole = (): void => editor.update((unsaved) => acceptSlot(unsaved, key));
  return (
    <section className="slot" aria-label={label}>
      <header>
        <h2
          ref={heading}
          tabIndex={-1}
          data-required={required}
          onFocus={() => editor.choose({ key })}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || event.ctrlKey || event.metaKey) return;
            event.preventDefault();
            editor.accept({ key });
          }}
        >
          {label}
        </h2>
        {kind === "rows" && <StateMark state={state} />}
        <span>{kind === "rows" && t(counted(row_ids.length, "row"), `${row_ids.length} 行`)}</span>
        {kind === "rows" && !editor.isReadOnly && <RowActions editor={editor} slot={slot} />}
      </header>
      {reason && !editor.isLive && (isCut || row_ids.length === 0) && (
        <div className="note">
          <p data-state={state}>{reasonText(reason)}</p>
          {isCut && !editor.isReadOnly && (
            <Button size="compact-xs" onClick={isWhole}>
              {t("No row is missing", "确认没有缺行")}
            </Button>
          )}
        </div>
      )}
      {kind === "object" ? (
        <ObjectFields editor={editor} slot={slot} />
      ) : (
        row_ids.length > 0 && <RowsTable editor={editor} slot={slot} />
      )}
    </section>
  );
}

export function FormPane({ editor }: { editor: Editor }): ReactNode {
  const { form, shown } = editor;
  return (
    <>
      {form.fields.map((field, at) => (
        <FieldRow
          key={field.key}
          order={at}
          editor={editor}
          field={field}
          place={{ key: field.key }}
          value={shown.fields[field.key]}
        />
      ))}
      {form.slots.map((slot) => (
        <SlotSection key={slot.key} editor={editor} slot={slot} />
      ))}
    </>
  );
}
