import type { Route } from "../http/route.ts";
import { assistantRoutes } from "./assistant/index.ts";
import { auditRoutes } from "./audit.ts";
import { batchRoutes } from "./batches.ts";
import { deliveryRoutes } from "./delivery/index.ts";
import { directoryRoutes } from "./directory.ts";
import { documentRoutes } from "./documents.ts";
import { draftRoutes } from "./drafts.ts";
import { eventRoutes } from "./events.ts";
import { exportRoutes } from "./export.ts";
import { formToolRoutes } from "./form-tools.ts";
import { formRoutes } from "./forms.ts";
import { keyRoutes } from "./keys.ts";
import { oidcRoutes } from "./oidc.ts";
import { operatorRoutes } from "./operator.ts";
import { pageRoutes } from "./pages.ts";
import { reviewRoutes } from "./review.ts";
import { runRoutes } from "./runs.ts";
import { sampleRoutes } from "./samples.ts";
import { serverRoutes } from "./server.ts";
import { sessionRoutes } from "./session.ts";
import { tenantRoutes } from "./tenant.ts";
import { userRoutes } from "./users.ts";

/** In the order of the reference. */
export const routes: Route[] = [
  documentRoutes,
  runRoutes,
  eventRoutes,
  pageRoutes,
  batchRoutes,
  draftRoutes,
  reviewRoutes,
  exportRoutes,
  formRoutes,
  formToolRoutes,
  sampleRoutes,
  directoryRoutes,
  deliveryRoutes,
  assistantRoutes,
  sessionRoutes,
  oidcRoutes,
  userRoutes,
  keyRoutes,
  tenantRoutes,
  auditRoutes,
  operatorRoutes,
  serverRoutes,
].flat();
