import { createClient, type Schemas } from "@formwright/client/client";

export type FullDraft = Schemas["Draft"];

export const api = createClient({ url: "" });

export const byId = (id: string): { params: { path: { id: string } } } => ({ params: { path: { id } } });
export const byKey = (key: string): { params: { path: { key: string } } } => ({ params: { path: { key } } });

/** Has the server refuse a call if the draft is no longer at this version. */
export const ifUnchanged = ({
  id,
  version,
}: FullDraft): ReturnType<typeof byId> & { headers: Record<string, string> } => ({
  ...byId(id),
  headers: { "If-Match": `"${version}"` },
});
