// How a request says what its sender has seen, so that the server can refuse it if that is no longer so.

export const PERSON_HEADER = "formwright-person";
export const personOf = ({ tenant, actor }: { tenant: string; actor: string }): string =>
  encodeURIComponent(`${tenant}/${actor}`);

/** An approval is part of a draft's tag, since a change voids it. */
export const etagOf = ({ version, status }: { version: number; status?: string }): string =>
  status === "approved" ? `"${version}-approved"` : `"${version}"`;
