import type { Route } from "../../http/route.ts";
import { chatRoutes } from "./chat.ts";
import { mcpRoutes } from "./mcp.ts";

export const assistantRoutes: Route[] = [...chatRoutes, ...mcpRoutes];
