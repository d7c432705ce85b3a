// Places in a JSON value.
import { CodedError } from "@formwright/contracts/failure";

export type Path = string[];
export type JsonObject = Record<string, unknown>;

export const dotted = (text: string | undefined): Path => (text ? text.split(".") : []);

export const isObject = (value: unknown): value is JsonObject => typeof value === "object" && value !== null;

export const valueAt = (root: unknown, path: Path): unknown =>
  path.reduce((value, name) => (isObject(value) && Object.hasOwn(value, name) ? value[name] : undefined), root);

export function setAt(root: JsonObject, path: Path, value: unknown): void {
  let parent = root;
  for (const [depth, name] of path.entries()) {
    const isLast = depth === path.length - 1;
    const held = valueAt(parent, [name]);
    if (name === "__proto__" || (held !== undefined && (isLast || !isObject(held) || Array.isArray(held)))) {
      throw new CodedError(
        "invalid_mapping",
        `The mapping cannot put a value at "${path.join(".")}": the place is taken.`,
      );
    }
    parent[name] = isLast ? value : (held ?? {});
    parent = parent[name] as JsonObject;
  }
}
