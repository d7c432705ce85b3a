import { dataOf } from "@formwright/client/client";
import type { Form } from "@formwright/contracts/form";
import { queryOptions, type UseQueryOptions } from "@tanstack/react-query";
import { api } from "./api.ts";

export const formsQuery = queryOptions({
  queryKey: ["forms"],
  queryFn: async () => (await dataOf(api.GET("/v1/forms"))).items,
});

/** The current version, unless one is named. A named version never changes. */
export const formQuery = (key: string, version?: number): UseQueryOptions<Form> => ({
  queryKey: ["form", key, version],
  queryFn: async () =>
    (await dataOf(api.GET("/v1/forms/{key}", { params: { path: { key }, query: { version } } }))).definition,
  staleTime: version === undefined ? 0 : "static",
});

export const samplesQuery = queryOptions({
  queryKey: ["samples"],
  queryFn: async () => (await dataOf(api.GET("/v1/samples"))).items,
  staleTime: "static",
});
