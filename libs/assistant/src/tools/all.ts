import { createRegistry, type Registry } from "../registry.ts";
import { deliveryTools } from "./delivery.ts";
import { draftTools } from "./drafts.ts";
import { intakeTools } from "./intake.ts";

export const allTools: Registry = createRegistry([...intakeTools, ...draftTools, ...deliveryTools]);
