import { ApiError } from "@formwright/client/client";
import { messageOf } from "@formwright/contracts/failure";
import { z } from "zod";

/** Why a tool call failed, in words that tell a model what to do next. */
export function refusalOf(error: unknown): string {
  if (error instanceof z.ZodError) return z.prettifyError(error);
  if (!(error instanceof ApiError)) return messageOf(error);
  const advice = error.code === "not_found" ? " Use only ids that a tool has returned; never make one up." : "";
  return `${error.code}: ${error.message}${advice}`;
}
