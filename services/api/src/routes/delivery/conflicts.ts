import { Conflict } from "@formwright/delivery/targets";
import { Problem } from "../../http/problem.ts";

export function as409(error: unknown): never {
  throw error instanceof Conflict ? new Problem(409, error.code, error.message) : error;
}
