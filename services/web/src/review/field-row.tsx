import { isChoice } from "@formwright/forms/values";
import { Button } from "@mantine/core";
import { type ReactNode, useId } from "react";
import { t } from "../common/language.ts";
import { idOf, labelIn } from "./place.ts";
import { StateMark } from "./state-mark.tsx";
import { isChosen, type Spot, statusOf, ValueInput } from "./value-input.tsx";
import { ORIGINS, scoreText, valueText } from "./wording.ts";

/** Why a value needs a look and, for the chosen one, where it came from and what can be done. */
export function Note({ id, name, ...spot }: Spot & { id: string; name?: string }): ReactNode {
  const { editor, place, field, value } = spot;
  const { state, why } = statusOf(spot);
  const isOpen = isChosen(editor, place);
  const change = editor.unsaved.changes[idOf(place)];
  const meant =
    change?.text && state !== "invalid" && !isChoice(field) ? valueText(editor.form, field, value?.value) : "";
  const source = value?.source;
  return (
    <div className="note">
      <div id={id}>
        {name && <b>{name}</b>}
        {meant && meant !== change?.text?.trim() && <p>= {meant}</p>}
        {why && <p data-state={state}>{why}</p>}
        {isOpen && state !== "invalid" && (value?.extractor || source) && (
          <p className="origin">
            {[
              value?.extractor && ORIGINS[value.extractor],
              source?.page && t(`page ${source.page}`, `第 ${source.page} 页`),
              value?.score != null && scoreText(value.score),
            ]
              .filter(Boolean)
              .join(" · ")}
            {source && <q>{source.snippet}</q>}
          </p>
        )}
      </div>
      {/* The keyboard has Enter and Esc for these, so Tab goes from value to value. */}
      {isOpen && !editor.isReadOnly && editor.isAcceptable(place) && (
        <Button size="compact-xs" tabIndex={-1} onClick={() => editor.accept(place)}>
          {t("Accept", "确认")} ↵
        </Button>
      )}
      {isOpen && change && (
        <Button size="compact-xs" variant="default" tabIndex={-1} onClick={() => editor.undo(place)}>
          {t("Undo", "撤销")}
        </Button>
      )}
    </div>
  );
}

export function FieldRow({ order, ...spot }: Spot & { order: number }): ReactNode {
  const { editor, place, field, value } = spot;
  const id = useId();
  const isFound = value?.value != null && value.extractor !== "human";
  return (
    <div
      className="field"
      data-chosen={isChosen(editor, place) || undefined}
      data-arrived={(editor.wasLive && isFound) || undefined}
      style={{ "--order": order } as React.CSSProperties}
    >
      <label htmlFor={id} title={field.description} data-required={field.required}>
        {labelIn(editor.form, field)}
      </label>
      <ValueInput {...spot} id={id} describedBy={`${id}-state ${id}-note`} />
      <StateMark id={`${id}-state`} state={statusOf(spot).state} />
      <Note {...spot} id={`${id}-note`} />
    </div>
  );
}
