import type { Value } from "@formwright/contracts/draft";
import type { Field } from "@formwright/contracts/form";
import { isNumber } from "@formwright/forms/values";
import { type ChangeEvent, type FocusEvent, type KeyboardEvent, type ReactNode, useEffect, useRef } from "react";
import { t } from "../common/language.ts";
import type { Editor } from "./editor.ts";
import { idOf, type Place } from "./place.ts";
import { type State, stateOf } from "./state-mark.tsx";
import { setText } from "./unsaved.ts";
import { optionsOf, valueText, whyText } from "./wording.ts";

export interface Spot {
  editor: Editor;
  place: Place;
  field: Field;
  value: Value | undefined;
}

export const isChosen = (editor: Editor, place: Place): boolean =>
  editor.chosen !== null && idOf(editor.chosen) === idOf(place);

/** While a run is still reading, an empty field is no news. */
export function statusOf({ editor, place, field, value }: Spot): { state: State; why: string } {
  const fault = editor.faults.get(idOf(place));
  if (fault) return { state: "invalid", why: fault };
  if (editor.isLive && value?.reason === "not_read") return { state: "empty", why: "" };
  return { state: stateOf(value, field.required && value !== undefined), why: value ? whyText(value) : "" };
}

/** So that typing replaces it. */
function selectText(control: Element): void {
  if (control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement) control.select();
}

/** Takes the focus when the editor has asked for it, which may be before a virtual row is drawn. */
export function useFocusAt<Element extends HTMLElement>(editor: Editor, place: Place): React.RefObject<Element | null> {
  const ref = useRef<Element>(null);
  useEffect(() => {
    if (!ref.current || !editor.takesFocus(place)) return;
    ref.current.focus({ preventScroll: true });
    selectText(ref.current);
    // First the field or table with its note, then the control inside it.
    for (const part of [ref.current.closest(".field, .slot"), ref.current])
      part?.scrollIntoView({ block: "nearest", inline: "nearest" });
  });
  return ref;
}

const LONG_TYPES = ["long_text", "summary", "address"];

interface Props extends Spot {
  id?: string;
  label?: string;
  describedBy: string;
  /** A table's cell stays one line high. */
  inCell?: boolean;
}

export function ValueInput({ id, label, describedBy, inCell, ...spot }: Props): ReactNode {
  const { editor, place, field, value } = spot;
  const ref = useFocusAt<HTMLInputElement & HTMLSelectElement & HTMLTextAreaElement>(editor, place);
  const typed = editor.unsaved.changes[idOf(place)]?.text;
  const { state } = statusOf(spot);
  const plain = String(value?.value ?? "");

  const text = typed ?? valueText(editor.form, field, value?.value);

  // When a run or another person replaces the text, the browser moves the caret to its end.
  const untyped = typed === undefined ? text : null;
  const untypedBefore = useRef(untyped);
  useEffect(() => {
    const wasReplaced = untyped !== null && untypedBefore.current !== null;
    if (wasReplaced && ref.current && document.activeElement === ref.current) selectText(ref.current);
    untypedBefore.current = untyped;
  }, [ref, untyped]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (event.key === "Escape") editor.undo(place);
    if (event.key !== "Enter") return;
    event.preventDefault();
    editor.accept(place);
  };
  const common = {
    ref,
    id,
    onKeyDown,
    className: "value-input",
    "aria-label": label,
    "aria-describedby": describedBy,
    "aria-invalid": state === "invalid",
    "aria-required": field.required,
    "data-state": state,
    "data-chosen": isChosen(editor, place) || undefined,
    onFocus: ({ currentTarget, relatedTarget }: FocusEvent) => {
      editor.choose(place);
      // Tab selects a one-line text by itself, but not a long one. Coming back to the window must select neither.
      if (relatedTarget) selectText(currentTarget);
    },
    onChange: ({ target }: ChangeEvent<{ value: string }>) => {
      const { value: next } = target;
      editor.update((unsaved, saved) => setText(unsaved, saved, place, next));
    },
  };

  const options = optionsOf(field);
  if (options && !editor.isReadOnly) {
    return (
      <select {...common} value={plain}>
        <option value="">{t("(none)", "（未选择）")}</option>
        {plain !== "" && !options.some((option) => option.value === plain) && <option>{plain}</option>}
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    );
  }
  const writing = { ...common, value: text, readOnly: editor.isReadOnly, spellCheck: false, autoComplete: "off" };
  if (LONG_TYPES.includes(field.type)) return <textarea {...writing} rows={1} data-grows={!inCell || undefined} />;
  return <input {...writing} data-number={isNumber(field) || undefined} />;
}
