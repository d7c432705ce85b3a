// JSON columns hold what our own types describe, which Prisma cannot know.
import type { Prisma } from "./generated/client.ts";

export const toJson = (value: object): Prisma.InputJsonValue => value as Prisma.InputJsonValue;

// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- the caller names the column's type
export const fromJson = <T>(value: unknown): T => value as T;
