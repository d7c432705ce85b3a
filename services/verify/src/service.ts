import { layoutsOf } from "@formwright/blobs/shelf";
import type { Organisation } from "@formwright/contracts/organisation";
import { directoryKey } from "@formwright/forms/directory";
import { fieldsByName } from "@formwright/forms/operands";
import { formsOf } from "@formwright/intake/forms";
import { handleOnShelf } from "@formwright/stage/on-shelf";
import { steps } from "@formwright/stage/pipeline";
import type { Platform, Service } from "@formwright/stage/platform";
import { runStage } from "@formwright/stage/runner";
import type { Store } from "@formwright/store/store";
import { verifyRecords } from "./verify-records.ts";
import { withAnswers } from "./with-answers.ts";

const CONCURRENCY = 4;

type FindOrganisations = (names: string[]) => Promise<Map<string, Organisation[]>>;

/** Null if the tenant keeps no directory. */
async function directoryOf(store: Store, tenantId: string): Promise<FindOrganisations | null> {
  if (
    !(await store.tenant(tenantId, ({ db }) =>
      db.organisation.findFirst({ where: { tenantId }, select: { id: true } }),
    ))
  )
    return null;
  return async (names) => {
    const keys = names.map(directoryKey);
    const found = await store.tenant(tenantId, ({ db }) =>
      db.organisation.findMany({ where: { tenantId, keys: { hasSome: keys } } }),
    );
    return new Map(keys.map((key) => [key, found.filter((organisation) => organisation.keys.includes(key))]));
  };
}

export async function start(platform: Platform): Promise<Service> {
  const verify = handleOnShelf(platform, steps.verify, async (input, shelf, { tenantId }) => {
    const { runId, pages, round, asOf, rereadings } = input;
    const [forms, layouts, matched] = await Promise.all([
      formsOf(platform.store, tenantId, input.formIds),
      layoutsOf(shelf, runId, pages),
      shelf.proposals(runId, round).get(),
    ]);
    const namesOrganisations = forms.some((form) =>
      fieldsByName(form)
        .values()
        .some((field) => field.type === "org"),
    );
    const findOrganisations = namesOrganisations ? await directoryOf(platform.store, tenantId) : null;
    return verifyRecords({
      forms,
      layouts,
      records: withAnswers(forms, matched, input.answers),
      rereadings,
      asOf,
      findOrganisations,
    });
  });
  return runStage(platform, "verify", CONCURRENCY, [verify]);
}
