import { dataOf, type Schemas } from "@formwright/client/client";
import { queryOptions } from "@tanstack/react-query";
import { api } from "../common/api.ts";

export type Delivery = Schemas["Delivery"];

const TARGET_POLL_MS = 10_000;

export const targetsQuery = queryOptions({
  queryKey: ["targets"],
  queryFn: async () => (await dataOf(api.GET("/v1/targets"))).items,
  refetchInterval: TARGET_POLL_MS,
});

export const isUnderWay = ({ step, paused }: Delivery): boolean => step !== null && !paused;
