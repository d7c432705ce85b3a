import type { Route } from "../http/route.ts";
import { assistantRoutes } from "./assistant/index.ts";
import { deliveryRoutes } from "./delivery/index.ts";
import { serverRoutes } from "./server.ts";

export const routes: Route[] = [...serverRoutes, ...deliveryRoutes, ...assistantRoutes];
