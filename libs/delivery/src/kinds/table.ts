import { z } from "zod";
import { browserKind } from "./browser/definition.ts";
import { httpKind } from "./http/definition.ts";
import type { TargetKind, Traits } from "./kind.ts";

const kinds = {
  http: httpKind,
  browser: browserKind,
};

type DefinitionOf<Kind> = Kind extends TargetKind<infer Definition> ? Definition : never;
export type TargetDefinition = DefinitionOf<(typeof kinds)[keyof typeof kinds]>;

const schemas = Object.values(kinds).map(({ schema }): z.ZodObject => schema);
export const definitionSchema = z
  .discriminatedUnion("kind", schemas as [z.ZodObject])
  .meta({ id: "TargetDefinition" }) as z.ZodType as z.ZodType<TargetDefinition>;

export const kindOf = ({ kind }: TargetDefinition): TargetKind<TargetDefinition> =>
  kinds[kind] as unknown as TargetKind<TargetDefinition>;
export const traitsOf = (definition: TargetDefinition): Traits => kindOf(definition).traits(definition);
