import { CodedError } from "@formwright/contracts/failure";
import type { Form } from "@formwright/contracts/form";
import { digestOf, newId } from "@formwright/runtime/ids";
import { fromJson, toJson } from "@formwright/store/json";
import { lock, type Scope, type Store } from "@formwright/store/store";
import { LRUCache } from "lru-cache";

export interface StoredForm {
  id: string;
  version: number;
  builtin: boolean;
  form: Form;
}

interface FormRow extends Omit<StoredForm, "form"> {
  definition: unknown;
}

const stored = ({ id, version, builtin, definition }: FormRow): StoredForm => ({
  id,
  version,
  builtin,
  form: fromJson<Form>(definition),
});

/** Null if there is none, or it was removed. */
async function latest({ db, tenantId }: Scope, key: string): Promise<StoredForm | null> {
  const row = await db.formVersion.findFirst({ where: { tenantId, key }, orderBy: { version: "desc" } });
  return row && !row.removed ? stored(row) : null;
}

const isSame = (known: StoredForm | null, form: Form, builtin: boolean): boolean =>
  known?.builtin === builtin && digestOf(known.form) === digestOf(form);

/** Starts the key under which a definition that is only being tried is kept. No form's own key can. */
export const TRIAL_KEY = ":";

export const putTrialForm = (scope: Scope, form: Form): Promise<StoredForm> =>
  putForm(scope, form, false, TRIAL_KEY + digestOf(form));

/** Stores a new version, unless the latest is the same. */
export async function putForm(scope: Scope, form: Form, builtin = false, key = form.key): Promise<StoredForm> {
  await lock(scope, `form ${key}`);
  const known = await latest(scope, key);
  if (known && isSame(known, form, builtin)) return known;
  const data = {
    id: newId("frm"),
    tenantId: scope.tenantId,
    key,
    version: (await scope.db.formVersion.count({ where: { tenantId: scope.tenantId, key } })) + 1,
    builtin,
    definition: toJson(form),
  };
  return stored(await scope.db.formVersion.create({ data }));
}

/** Keeps others from storing the form until the transaction ends. Gives its version, or 0 if it has none. */
export async function lockForm(scope: Scope, key: string): Promise<number> {
  await lock(scope, `form ${key}`);
  return (await latest(scope, key))?.version ?? 0;
}

/** The tenant's own form of that key, or else the built-in one. */
export async function currentForm(scope: Scope, key: string): Promise<StoredForm> {
  const known = await latest(scope, key);
  if (known && !known.builtin) return known;
  const form = (await import("@formwright/forms/builtin")).builtinForm(key);
  if (form && !isSame(known, form, true)) return putForm(scope, form, true);
  if (known) return known;
  throw new CodedError("form_not_found", `There is no form "${key}".`);
}

/** Earlier versions stay, for their runs. A built-in form of the same key takes its place again. */
export async function removeForm(scope: Scope, { id }: StoredForm): Promise<void> {
  await scope.db.formVersion.updateMany({ where: { tenantId: scope.tenantId, id }, data: { removed: true } });
}

// A version never changes, so it can be kept.
const versions = new LRUCache<string, StoredForm>({ max: 500 });

export async function formVersions({ db, tenantId }: Scope, ids: string[]): Promise<StoredForm[]> {
  const found: StoredForm[] = [];
  for (const id of ids) {
    const version =
      versions.get(`${tenantId} ${id}`) ?? stored(await db.formVersion.findFirstOrThrow({ where: { tenantId, id } }));
    versions.set(`${tenantId} ${id}`, version);
    found.push(version);
  }
  return found;
}

/** For a caller that has no transaction open. */
export async function storedFormsOf(store: Store, tenantId: string, ids: string[]): Promise<StoredForm[]> {
  const kept = ids.flatMap((id) => versions.get(`${tenantId} ${id}`) ?? []);
  return kept.length === ids.length ? kept : store.tenant(tenantId, (scope) => formVersions(scope, ids));
}

export const formsOf = async (store: Store, tenantId: string, ids: string[]): Promise<Form[]> =>
  (await storedFormsOf(store, tenantId, ids)).map(({ form }) => form);
