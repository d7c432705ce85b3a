import type { Client } from "@formwright/client/client";
import type { Scalar } from "@formwright/contracts/draft";
import { z } from "zod";

/** `write` changes something in Formwright; `send` reaches another system. */
export const effects = ["read", "write", "send"] as const;
export type Effect = (typeof effects)[number];

export const topics = {
  drafts: "search drafts; a draft's values, sources and history; a page's text",
  intake: "forms, batches and the state of runs",
  delivery: "targets, and what was delivered to them",
};
export type Topic = keyof typeof topics;

/** Every tool gives a table, so that code can draw it, count it and add it up. */
export interface Found {
  title: string;
  /** What holds for the whole table. */
  about?: object;
  rows: Record<string, Scalar>[];
  /** Set if the list goes on; the tool takes it as `cursor`. */
  next_cursor?: string | null;
}

/** Names the column that holds the currency of another's amounts. */
export const currencyColumn = (column: string): string => `${column}.currency`;

/** A tool acts only through the public API, as its caller, so it can do and see nothing that the caller cannot. */
export interface Tool<Input = unknown> {
  name: string;
  effect: Effect;
  topic: Topic;
  description: string;
  input: z.ZodType<Input>;
  run(client: Client, input: Input): Promise<Found>;
}

export const tool = <Input>(declared: Tool<Input>): Tool => declared;

export type Registry = ReadonlyMap<string, Tool>;

export function createRegistry(tools: Tool[]): Registry {
  const registry = new Map<string, Tool>();
  for (const declared of tools) {
    if (!effects.includes(declared.effect))
      throw new Error(`The tool ${declared.name} must declare its effect: ${effects.join(", ")}.`);
    if (registry.has(declared.name)) throw new Error(`Two tools are named ${declared.name}.`);
    registry.set(declared.name, declared);
  }
  return registry;
}

/** An id as the server issues them. Its shape is checked here so that an invented one is told apart from a lost one. */
export const idOf = (prefix: string, origin: string): z.ZodString =>
  z
    .string()
    .regex(
      new RegExp(`^${prefix}_[0-9a-f]{32}$`),
      `This is not an id that the server issued. Take one from ${origin}; never make one up.`,
    )
    .describe(`From ${origin}.`);

export const cursor = z.string().optional().describe("The next_cursor of the page before.");
