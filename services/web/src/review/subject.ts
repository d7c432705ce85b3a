// What the review screen shows, gathered from a run, its events and one of its drafts.
import { dataOf } from "@formwright/client/client";
import type { Draft } from "@formwright/contracts/draft";
import type { Failure } from "@formwright/contracts/failure";
import type { Form } from "@formwright/contracts/form";
import { type Coverage, hasEnded, type RunStatus } from "@formwright/contracts/result";
import { blankDraft } from "@formwright/drafts/fold";
import { queryOptions, skipToken, useQueries, useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect, useMemo } from "react";
import { api, byId, type FullDraft } from "../common/api.ts";
import { isGone } from "../common/faults.ts";
import { formQuery } from "../common/forms.ts";
import { forgetKept } from "../common/kept.ts";
import { useCan } from "../session/session.ts";
import { useLive } from "./live.ts";
import { keptNameOf } from "./unsaved.ts";

export interface Reading {
  runId: string;
  documentId: string;
  file: string;
  asOf: string;
  status: RunStatus;
  isLive: boolean;
  coverage: Coverage;
  stage?: string;
  isCutOff?: boolean;
  failure?: Failure | null;
  /** Whether fields were lost to the model's budget or to its being down. */
  hasModelGap: boolean;
  hadNoModel: boolean;
  /** The first page of each record that fits no form. */
  unmatchedPages: number[];
  /** The file's drafts, in reading order. */
  records: Pick<Draft, "id" | "pages">[];
}

export interface Subject {
  reading: Reading;
  /** Both are absent while it is open which form the file holds, and if it held none. */
  form?: Form;
  values?: Draft;
  /** Absent until the run has made a draft, and for someone who may not review. */
  draft?: FullDraft;
}

/** How often other people's changes are looked for. Saving always looks first. */
const POLL_MS = { live: 2000, ended: 10_000 };

const fetchDraft = (id: string): Promise<FullDraft> =>
  dataOf(api.GET("/v1/drafts/{id}", byId(id))).catch((error: unknown) => {
    if (isGone(error)) forgetKept(keptNameOf(id));
    throw error;
  });

export const draftQuery = (id: string | undefined): ReturnType<typeof queryOptions<FullDraft>> =>
  queryOptions<FullDraft>({
    queryKey: ["draft", id],
    queryFn: id ? () => fetchDraft(id) : skipToken,
    refetchInterval: ({ state }) => (state.data && !hasEnded(state.data.run_status) ? POLL_MS.live : POLL_MS.ended),
  });

export function useSubject(ids: { run?: string; draft?: string }): { subject?: Subject; error: Error | null } {
  const queries = useQueryClient();
  const [canRun, canReview] = [useCan("intake"), useCan("review")];
  const named = useQuery(draftQuery(ids.run ? undefined : ids.draft));
  const runId = ids.run ?? named.data?.run_id;
  const { data: run, ...runState } = useQuery({
    queryKey: ["run", runId],
    queryFn: runId && (canRun || ids.run) ? () => dataOf(api.GET("/v1/runs/{id}", byId(runId))) : skipToken,
    // Whoever has no draft to poll must still learn that the document was deleted.
    refetchInterval: !canReview && POLL_MS.ended,
  });

  const versions = Object.entries(
    run?.form_versions ?? (named.data ? { [named.data.form]: named.data.form_version } : {}),
  );
  const { forms, formError } = useQueries({
    queries: versions.map(([key, version]) => formQuery(key, version)),
    combine: (results) => ({
      forms: results.flatMap(({ data }) => data ?? []),
      formError: results.find(({ error }) => error)?.error,
    }),
  });
  const hasForms = forms.length === versions.length;
  const live = useLive(run && hasForms && !hasEnded(run.status) ? run : undefined, forms);

  const records = live?.drafts ?? run?.drafts ?? [];
  const draftId = ids.run ? (records.find(({ id }) => id === ids.draft) ?? records[0])?.id : ids.draft;
  const { data: draft, ...draftState } = useQuery(draftQuery(canReview ? draftId : undefined));
  // Whichever of the two first learns that the run has started or ended tells the other.
  useEffect(
    () => void queries.invalidateQueries({ queryKey: ["draft"] }, { cancelRefetch: false }),
    [queries, run?.status],
  );
  useEffect(
    () => void queries.invalidateQueries({ queryKey: ["run"] }, { cancelRefetch: false }),
    [queries, draft?.run_status],
  );

  const isLive = [run?.status, draft?.run_status].some((status) => status && !hasEnded(status));
  const ofRun = records.find(({ id }) => id === draftId);
  const found = isLive ? (ofRun ?? draft) : (draft ?? ofRun);
  const form = found
    ? forms.find(({ key }) => key === found.form)
    : isLive && forms.length === 1
      ? forms[0]
      : undefined;
  const blank = useMemo(() => form && blankDraft(form, "", [1]), [form]);

  const error = named.error ?? runState.error ?? formError ?? draftState.error;
  const head = run ?? draft;
  if (!head || !hasForms || (!isLive && draftState.isLoading)) return { error };
  const coverage = live?.coverage ?? head.coverage;
  const reasons = [...Object.values(found?.fields ?? {}), ...Object.values(found?.slot_states ?? {})].map(
    ({ reason }) => reason,
  );
  const reading: Reading = {
    runId: runId!,
    documentId: head.document_id,
    file: head.file,
    asOf: head.as_of,
    status: run?.status ?? draft!.run_status,
    isLive,
    coverage,
    stage: live?.stage,
    isCutOff: draftState.failureCount > 0,
    failure: run?.error,
    hasModelGap: coverage.stop_reason === "token_budget" || reasons.includes("model_unavailable"),
    hadNoModel: !isLive && run?.usage.model === null,
    unmatchedPages: run?.unmatched.flatMap(({ pages }) => pages[0] ?? []) ?? [],
    records,
  };
  return { error, subject: { reading, form, values: found ?? blank, draft } };
}
