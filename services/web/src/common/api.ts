import { createClient, dataOf, type Schemas } from "@formwright/client/client";
import { etagOf, PERSON_HEADER } from "@formwright/contracts/preconditions";
import { queryOptions } from "@tanstack/react-query";

export type FullDraft = Schemas["Draft"];

export const api = createClient({ url: "" });

let person: string | undefined;
/** From then on the server refuses this tab's calls if another tab signs someone else in. */
export const actAs = (who: string | undefined): void => void (person = who);
api.use({ onRequest: ({ request }) => void (person && request.headers.set(PERSON_HEADER, person)) });

export const byId = (id: string): { params: { path: { id: string } } } => ({ params: { path: { id } } });
export const byKey = (key: string): { params: { path: { key: string } } } => ({ params: { path: { key } } });

/** Has the server refuse a call if the draft has been changed or approved since. */
export const ifUnchanged = (
  draft: Schemas["DraftSummary"],
): ReturnType<typeof byId> & { headers: Record<string, string> } => ({
  ...byId(draft.id),
  headers: { "If-Match": etagOf(draft) },
});

export const usersQuery = queryOptions({ queryKey: ["users"], queryFn: () => dataOf(api.GET("/v1/users")) });

/** Those of the drafts that the caller may see. It takes any scope that lists drafts, and is no view of them. */
export const summariesOf = async (ids: string[]): Promise<Schemas["DraftSummary"][]> =>
  (await dataOf(api.GET("/v1/drafts", { params: { query: { ids: ids.join(), limit: ids.length } } }))).items;
