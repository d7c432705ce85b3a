import type { Schemas } from "@formwright/client/client";
import { createContext, use } from "react";

export const SessionContext = createContext<Schemas["Me"] | null>(null);

export const useSession = (): Schemas["Me"] => use(SessionContext)!;
export const useCan = (scope: Schemas["Scope"]): boolean => useSession().scopes.includes(scope);

/** Any of these shows some drafts. */
export const DRAFT_SCOPES: Schemas["Scope"][] = ["intake", "review", "deliver"];
