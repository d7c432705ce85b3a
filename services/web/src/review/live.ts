// A run as its events tell it. The log is the one that the server folds, so the same fold gives the same drafts.
import { runEvents, type Schemas } from "@formwright/client/client";
import { changesDraft, type RunEvent } from "@formwright/contracts/events";
import type { Form } from "@formwright/contracts/form";
import type { Coverage } from "@formwright/contracts/result";
import { blankDraft, type DraftState, fold } from "@formwright/drafts/fold";
import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useState } from "react";
import { api } from "../common/api.ts";

interface Live {
  drafts: DraftState[];
  coverage: Coverage;
  stage?: string;
}

/** Events are drawn in batches, so that a long table costs one fold and not one for each row. */
const BATCH_MS = 80;

function withEvents(live: Live, forms: Form[], events: RunEvent[]): Live {
  const formOf = (key: string): Form => forms.find((form) => form.key === key)!;
  const drafts = new Map(live.drafts.map((draft) => [draft.id, draft]));
  let { coverage, stage } = live;
  for (const { type, data } of events) {
    if (type === "stage") {
      // Pages that reach verify have been read. A replay must not take progress back.
      const pages_read =
        data.stage === "verify" ? [...new Set([...coverage.pages_read, ...data.pages])] : coverage.pages_read;
      const pages_scanned = Math.max(coverage.pages_scanned, data.pages_scanned);
      coverage = { ...coverage, pages_read, pages_scanned, pages_total: data.pages_total ?? coverage.pages_total };
      stage = data.stage;
    } else if (type === "draft.preview") {
      const { draft_id: id, form, pages, withdrawn } = data;
      if (withdrawn) drafts.delete(id);
      else drafts.set(id, { ...(drafts.get(id) ?? blankDraft(formOf(form), id, pages)), pages });
    }
  }
  const changes = Map.groupBy(events.filter(changesDraft), ({ data }) => data.draft_id);
  const folded = (draft: DraftState): DraftState =>
    changes.has(draft.id) ? fold(formOf(draft.form), draft, changes.get(draft.id)!) : draft;
  return { coverage, stage, drafts: [...drafts.values()].map(folded) };
}

/** Follows a run that has not ended. The stream starts at the first event, so a reload misses nothing. */
export function useLive(run: Schemas["Run"] | undefined, forms: Form[]): Live | undefined {
  const queries = useQueryClient();
  const [live, setLive] = useState<Live>();
  const runId = run?.id;
  const start = useEffectEvent(() =>
    setLive({ coverage: run!.coverage, drafts: run!.drafts.map((draft) => ({ ...draft, removed_row_ids: [] })) }),
  );
  const draw = useEffectEvent((events: RunEvent[]) => setLive((before) => withEvents(before!, forms, events)));
  useEffect(() => {
    if (!runId) return;
    start();
    const [leaving, batch] = [new AbortController(), [] as RunEvent[]];
    const drawing = setInterval(() => batch.length > 0 && draw(batch.splice(0)), BATCH_MS);
    async function follow(id: string): Promise<void> {
      for await (const event of runEvents(api, id, { signal: leaving.signal })) batch.push(event as RunEvent);
    }
    // Fetching the run again shows its end, or why it can no longer be followed.
    const refresh = (): unknown => leaving.signal.aborted || queries.invalidateQueries({ queryKey: ["run", runId] });
    follow(runId).then(refresh, refresh);
    return () => {
      leaving.abort();
      clearInterval(drawing);
    };
  }, [queries, runId]);
  return run && live;
}
