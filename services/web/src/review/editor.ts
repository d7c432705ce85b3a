// The state of the review screen: the saved draft, what lies over it, and the place that the person is at.
import type { Draft, Source } from "@formwright/contracts/draft";
import type { Form } from "@formwright/contracts/form";
import { type Overruled, overruledIn } from "@formwright/drafts/overruled";
import { typedValue } from "@formwright/forms/typed";
import { useMemo, useRef, useState } from "react";
import { useKept } from "../common/kept.ts";
import { textOfSnippet } from "../document/picking.ts";
import type { Picker } from "../document/pictured-page.tsx";
import { type Doubt, doubtsOf, nextAmong } from "./doubts.ts";
import { fieldAt, idOf, type Place, rowAt, valueAt } from "./place.ts";
import { faultsOf, previewOf, requestOf } from "./preview.ts";
import {
  acceptAt,
  type Conflict,
  conflictsOf,
  countOf,
  keptNameOf,
  nothingUnsaved,
  setText,
  undo,
  type Unsaved,
  withSingleRows,
} from "./unsaved.ts";

interface Subject {
  form: Form;
  saved: Draft;
  asOf: string;
  /** Whether a run is writing the draft. */
  isLive: boolean;
  isReadOnly: boolean;
  /** Called before the focus goes to a place, which must then be on show. */
  onGoTo: () => void;
  /** Called when Enter finds nothing left to look at. */
  onCleared: () => void;
}

export interface Editor extends Pick<Subject, "form" | "saved" | "isLive" | "isReadOnly"> {
  /** The draft as saving would make it. */
  shown: Draft;
  unsaved: Unsaved;
  faults: Map<string, string>;
  conflicts: Conflict[];
  doubts: Doubt[];
  overruled: Overruled[];
  /** The doubts that Enter stops at: not optional blanks, nor what the person has just dealt with. */
  stops: Place[];
  wasLive: boolean;
  chosen: Place | null;
  picker: Picker | undefined;
  update: (change: (unsaved: Unsaved, saved: Draft) => Unsaved) => void;
  choose: (place: Place) => void;
  /** Chooses a place and moves the focus there. */
  goTo: (place: Place) => void;
  takesFocus: (place: Place) => boolean;
  goToDoubt: (step: 1 | -1) => void;
  /** Puts the saved value back, ready to be typed over. */
  undo: (place: Place) => void;
  isAcceptable: (place: Place) => boolean;
  /** Takes the value as it stands, and goes on to the next doubt. */
  accept: (place: Place) => void;
}

function useUnsavedDraft({
  form,
  saved,
  asOf,
}: Subject): Pick<Editor, "shown" | "unsaved" | "faults" | "conflicts" | "update"> {
  const [stored, store] = useKept(keptNameOf(saved.id), nothingUnsaved, (unsaved) => countOf(unsaved) === 0);
  const derived = useMemo(() => {
    const unsaved = withSingleRows(form, stored, saved);
    const faults = faultsOf(form, saved, unsaved);
    const shown = countOf(unsaved) === 0 ? saved : previewOf(form, saved, requestOf(saved, unsaved, faults), asOf);
    return { unsaved, faults, shown, conflicts: conflictsOf(unsaved, saved) };
  }, [form, saved, stored, asOf]);
  return { ...derived, update: (change) => store((unsaved) => change(withSingleRows(form, unsaved, saved), saved)) };
}

export function useEditor(subject: Subject): Editor {
  const { form, saved, isLive, isReadOnly } = subject;
  const draft = useUnsavedDraft(subject);
  const { shown, unsaved, faults, update } = draft;
  const [chosen, setChosen] = useState<Place | null>(null);
  const [wasLive] = useState(isLive);
  const focusWanted = useRef<string>(null);
  // What Enter has gone past without filling it. The round ends even if a required value is nowhere to be found.
  const [passed] = useState(new Set<string>());

  const doubts = useMemo(
    () => doubtsOf(form, shown).filter(({ reason }) => !isLive || reason !== "not_read"),
    [form, shown, isLive],
  );
  const overruled = useMemo(() => overruledIn(form, shown), [form, shown]);
  const stops = doubts
    .filter(({ kind, place }) => kind === "missing" || (kind === "needs_review" && isOpen(place)))
    .map(({ place }) => place);

  /** Typing settles a doubt, unless it is sound in itself and so is held back by a rule. */
  function isOpen(place: Place): boolean {
    const change = unsaved.changes[idOf(place)];
    if (!change) return true;
    if (change.text === null || faults.has(idOf(place))) return false;
    return typedValue(form, fieldAt(form, place)!, change.text).fill_state === "filled";
  }

  function goTo(place: Place): void {
    subject.onGoTo();
    focusWanted.current = idOf(place);
    setChosen({ ...place });
  }

  function isAcceptable(place: Place): boolean {
    const { fill_state, value = null } = valueAt(shown, place) ?? {};
    const isOption = fieldAt(form, place)?.options?.some((option) => option.value === value) ?? true;
    return !isReadOnly && fill_state === "needs_review" && value !== null && isOption && isOpen(place);
  }

  const isGone =
    chosen?.row && !rowAt(shown, chosen) && form.slots.some(({ key, kind }) => key === chosen.key && kind === "rows");
  const field = chosen && !isReadOnly && !isGone ? fieldAt(form, chosen) : undefined;
  const pick = (source: Source): void => {
    update((now) => setText(now, saved, chosen!, textOfSnippet(source.snippet), source));
    goTo(chosen!);
  };

  return {
    ...draft,
    form,
    saved,
    isLive,
    isReadOnly,
    wasLive: wasLive || isLive,
    doubts,
    overruled,
    stops,
    chosen,
    picker: field && { field, pick },
    goTo,
    isAcceptable,
    choose: (place) => setChosen((now) => (now && idOf(now) === idOf(place) ? now : place)),
    takesFocus(place) {
      if (focusWanted.current !== idOf(place)) return false;
      focusWanted.current = null;
      return true;
    },
    goToDoubt(step) {
      const next =
        nextAmong(form, shown, stops.length > 0 ? stops : doubts.map(({ place }) => place), chosen, step) ?? chosen;
      if (next) goTo(next);
    },
    undo(place) {
      update((now) => undo(now, place));
      goTo(place);
    },
    accept(place) {
      if (faults.has(idOf(place))) return;
      if (isAcceptable(place)) update((now) => acceptAt(now, saved, place));
      passed.add(idOf(place));
      const left = stops.filter((stop) => isAcceptable(stop) || !passed.has(idOf(stop)));
      const next = nextAmong(form, shown, left, place, 1);
      if (next) goTo(next);
      else subject.onCleared();
    },
  };
}
