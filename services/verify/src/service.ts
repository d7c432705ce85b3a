import { packedLayoutsOf } from "@formwright/blobs/shelf";
import type { Organisation } from "@formwright/contracts/organisation";
import { directoryKey } from "@formwright/forms/directory";
import { fieldsByName } from "@formwright/forms/operands";
import { formsOf } from "@formwright/intake/forms";
import { handleOnShelf } from "@formwright/stage/on-shelf";
import { steps } from "@formwright/stage/pipeline";
import type { Platform, Service } from "@formwright/stage/platform";
import { runStage } from "@formwright/stage/runner";
import { shareChildren } from "@formwright/stage/sharing";
import type { Store } from "@formwright/store/store";
import type * as Sandboxed from "./sandboxed.ts";

type FindOrganisations = (names: string[]) => Promise<Map<string, Organisation[]>>;

/** Undefined if the tenant keeps no directory. */
async function directoryOf(store: Store, tenantId: string): Promise<FindOrganisations | undefined> {
  if (
    !(await store.tenant(tenantId, ({ db }) =>
      db.organisation.findFirst({ where: { tenantId }, select: { id: true } }),
    ))
  )
    return undefined;
  return async (names) => {
    const keys = names.map(directoryKey);
    const found = await store.tenant(tenantId, ({ db }) =>
      db.organisation.findMany({ where: { tenantId, keys: { hasSome: keys } } }),
    );
    return new Map(keys.map((key) => [key, found.filter((organisation) => organisation.keys.includes(key))]));
  };
}

export async function start(platform: Platform): Promise<Service> {
  const run = platform.pureSteps.of<typeof Sandboxed>(import.meta.resolve("./sandboxed.ts"));
  const verify = handleOnShelf(platform, steps.verify, async (input, shelf, { tenantId, signal }) => {
    const { runId, pages, round, asOf, answers, rereadings } = input;
    const [forms, layouts, matched] = await Promise.all([
      formsOf(platform.store, tenantId, input.formIds),
      packedLayoutsOf(shelf, runId, pages),
      shelf.proposals(runId, round).packed.get(),
    ]);
    const namesOrganisations = forms.some((form) =>
      fieldsByName(form)
        .values()
        .some((field) => field.type === "org"),
    );
    const answer = namesOrganisations ? await directoryOf(platform.store, tenantId) : undefined;
    return run(
      "verify",
      { forms, layouts, matched, answers, rereadings, asOf, hasDirectory: answer !== undefined },
      { signal, answer, pages: pages.length },
    );
  });
  return runStage(platform, "verify", shareChildren(), [verify]);
}
