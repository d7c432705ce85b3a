import type { OcrOptions } from "@formwright/ocr/service";
import type { Platform, Service } from "@formwright/stage/platform";

type Start = (platform: Platform, ocr: OcrOptions) => Promise<Service>;

export const services = {
  api: () => import("@formwright/api/service"),
  orchestrator: () => import("@formwright/orchestrator/service"),
  render: () => import("@formwright/render/service"),
  ocr: () => import("@formwright/ocr/service"),
  "table-detect": () => import("@formwright/table-detect/service"),
  map: () => import("@formwright/map/service"),
  verify: () => import("@formwright/verify/service"),
  deliver: () => import("@formwright/deliver/service"),
} satisfies Record<string, () => Promise<{ start: Start }>>;

export type ServiceName = keyof typeof services;
export const serviceNames = Object.keys(services) as ServiceName[];

/** All that a run needs. */
export const pipelineNames: ServiceName[] = ["orchestrator", "render", "ocr", "table-detect", "map", "verify"];
