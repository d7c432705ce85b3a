import { dataOf } from "@formwright/client/client";
import { CodedError } from "@formwright/contracts/failure";
import { useQueryClient } from "@tanstack/react-query";
import { flushSync } from "react-dom";
import { api, type FullDraft, ifUnchanged } from "../common/api.ts";
import { codeOf } from "../common/faults.ts";
import type { Editor } from "./editor.ts";
import { requestOf } from "./preview.ts";
import { draftQuery } from "./subject.ts";
import { afterSaving, conflictsOf, countOf, withSingleRows } from "./unsaved.ts";

/** A run that is still writing can make a version stale several times in a row. */
const MAX_TRIES = 5;

/**
 * Gives what sends the unsaved work, on top of whatever others have changed elsewhere in the draft. With
 * `onlyAsSeen`, any change by others stops it. It throws `typing_invalid`, `edit_conflict`,
 * `approved_meanwhile` or `stale_draft`.
 */
export function useSaving(editor: Editor, draft: FullDraft): (onlyAsSeen?: boolean) => Promise<FullDraft> {
  const queries = useQueryClient();
  const query = draftQuery(draft.id);

  async function attempt(onlyAsSeen: boolean): Promise<FullDraft> {
    const latest = await queries.fetchQuery({ ...query, staleTime: 0, retry: false });
    const sent = withSingleRows(editor.form, editor.unsaved, latest);
    if (conflictsOf(sent, latest).length > 0) throw new CodedError("edit_conflict", "");
    if (onlyAsSeen && latest.version !== draft.version) throw new CodedError("stale_draft", "");
    if (latest.status === "approved" && draft.status !== "approved" && !(onlyAsSeen && countOf(sent) === 0))
      throw new CodedError("approved_meanwhile", "");
    if (countOf(sent) === 0) return latest;
    const body = requestOf(latest, sent, editor.faults);
    const saved = await dataOf(api.PATCH("/v1/drafts/{id}", { ...ifUnchanged(latest), body }));
    await queries.cancelQueries(query);
    queries.setQueryData(query.queryKey, saved);
    // The screen may be left at once, and what was saved must be forgotten before that.
    flushSync(() => editor.update((unsaved) => afterSaving(unsaved, sent, saved)));
    return saved;
  }

  return async (onlyAsSeen = false) => {
    const [faulty] = editor.faults.keys();
    if (faulty) {
      editor.goTo(editor.unsaved.changes[faulty]!.place);
      throw new CodedError("typing_invalid", "");
    }
    for (let tries = 1; ; tries++) {
      try {
        return await attempt(onlyAsSeen);
      } catch (error) {
        if (codeOf(error) !== "stale_draft" || onlyAsSeen || tries === MAX_TRIES) throw error;
      }
    }
  };
}
