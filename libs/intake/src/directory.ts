import type { Organisation } from "@formwright/contracts/organisation";
import { directoryKey } from "@formwright/forms/directory";
import { lock, type Scope } from "@formwright/store/store";

const ROWS_AT_ONCE = 5000;

/** Makes `organisations` the tenant's whole directory. */
export async function replaceDirectory(scope: Scope, organisations: Organisation[]): Promise<void> {
  const { db, tenantId } = scope;
  await lock(scope, "directory");
  await db.organisation.deleteMany({ where: { tenantId } });
  for (let at = 0; at < organisations.length; at += ROWS_AT_ONCE) {
    const rows = organisations
      .slice(at, at + ROWS_AT_ONCE)
      .map((entry) => ({ ...entry, keys: [...new Set([entry.name, ...entry.aliases].map(directoryKey))] }));
    await db.$executeRaw`
      INSERT INTO organisations (tenant_id, id, name, aliases, keys)
      SELECT ${tenantId}, * FROM json_to_recordset(${JSON.stringify(rows)}::json) AS entry (id text, name text, aliases text[], keys text[])`;
  }
}

export const wholeDirectory = ({ db, tenantId }: Scope): Promise<Organisation[]> =>
  db.organisation.findMany({
    where: { tenantId },
    select: { id: true, name: true, aliases: true },
    orderBy: { id: "asc" },
  });
