import type { Route } from "../../http/route.ts";
import { deliveriesRoutes } from "./deliveries.ts";
import { policyRoutes } from "./policies.ts";
import { previewRoutes } from "./previews.ts";
import { reportRoutes } from "./report.ts";
import { targetRoutes } from "./targets.ts";
import { webhookRoutes } from "./webhooks.ts";

export const deliveryRoutes: Route[] = [
  ...targetRoutes,
  ...previewRoutes,
  ...deliveriesRoutes,
  ...policyRoutes,
  ...reportRoutes,
  ...webhookRoutes,
];
