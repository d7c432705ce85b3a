// A tenant's settings: some are its admins' to change, and all are the operator's.
import { CodedError } from "@formwright/contracts/failure";
import { parseAllowances } from "@formwright/egress/addresses";
import { createGuard } from "@formwright/egress/guard";
import { audit } from "@formwright/intake/audit";
import type { Environment } from "@formwright/runtime/settings";
import type { Platform } from "@formwright/stage/platform";
import type { Prisma, Tenant } from "@formwright/store/generated/client";
import type { Scope } from "@formwright/store/store";
import { z } from "zod";
import { accessChanged } from "../access/credentials.ts";
import { timeSchema } from "../http/paging.ts";
import { apiSettings } from "../settings.ts";
import { checkDeletionsConfirmed, retentionSchema } from "./retention.ts";

const urlSchema = z.url({ protocol: /^https?$/ }).max(2000);
const secretSchema = z.string().max(4000).describe("Stored encrypted, and never shown again.");
const modeSchema = z
  .enum(["none", "operator", "own"])
  .meta({ id: "ModelMode", description: "Whose model is used. One never stands in for another." });

const modelChoiceSchema = z
  .strictObject({
    mode: modeSchema,
    base_url: urlSchema.optional(),
    name: z.string().min(1).max(200).optional(),
    api_key: secretSchema.optional(),
  })
  .meta({
    id: "ModelChoice",
    description: "`own` needs `base_url` and `name`. The stored key is kept only while the address stays.",
  });

export const ownChangesSchema = z
  .strictObject({
    self_review: z.boolean().optional(),
    retention_days: retentionSchema
      .nullish()
      .describe("Documents are deleted this long after their upload. Null keeps them."),
    confirm_deletions: z
      .int()
      .min(0)
      .optional()
      .describe("How many documents a shorter `retention_days` may delete at once. With more than that, 409."),
    model: modelChoiceSchema.optional(),
  })
  .meta({ id: "SettingsChanges" });

export const operatorChangesSchema = ownChangesSchema
  .extend({
    suspended: z.boolean().optional(),
    rate_limit: z.int32().min(1).nullish().describe("Requests a minute. Null means FORMWRIGHT_RATE_LIMIT."),
    backlog_limit: z.int32().min(1).nullish().describe("Unfinished runs. Null means FORMWRIGHT_BACKLOG_LIMIT."),
    monthly_token_budget: z.int32().min(0).nullish().describe("Input tokens in a calendar month. Null means no limit."),
    operator_model: z.boolean().optional().describe("Whether the tenant may use the operator's model."),
    egress_allow: z
      .array(z.string().max(300))
      .max(100)
      .optional()
      .describe("Private hosts, as host or host:port, that the tenant's addresses may reach."),
    oidc: z
      .strictObject({
        issuer: urlSchema,
        client_id: z.string().min(1).max(500),
        client_secret: secretSchema.optional(),
      })
      .meta({ id: "OidcChoice" })
      .nullish(),
  })
  .meta({ id: "TenantChanges" });
type Changes = z.infer<typeof operatorChangesSchema>;

export const tenantSchema = z
  .object({
    name: z.string(),
    created_at: timeSchema,
    suspended: z.boolean(),
    self_review: z.boolean(),
    retention_days: z.int().nullable(),
    model: z
      .object({
        mode: modeSchema,
        base_url: z.string().nullable(),
        name: z.string().nullable(),
        has_api_key: z.boolean(),
      })
      .meta({ id: "ModelSettings" }),
    operator_model: z.boolean(),
    rate_limit: z.int(),
    backlog_limit: z.int(),
    monthly_token_budget: z.int().nullable(),
    egress_allow: z.array(z.string()),
    oidc_issuer: z.string().nullable(),
  })
  .meta({ id: "Tenant" });

export const tenantView = (env: Environment, tenant: Tenant): z.infer<typeof tenantSchema> => ({
  name: tenant.name,
  created_at: tenant.createdAt.toISOString(),
  suspended: tenant.suspended,
  self_review: tenant.selfReview,
  retention_days: tenant.retentionDays,
  model: {
    mode: modeSchema.parse(tenant.modelMode),
    base_url: tenant.modelBaseUrl,
    name: tenant.modelName,
    has_api_key: tenant.modelKeySealed !== null,
  },
  operator_model: tenant.operatorModel,
  rate_limit: tenant.rateLimit ?? apiSettings(env).rateLimit,
  backlog_limit: tenant.backlogLimit ?? apiSettings(env).backlogLimit,
  monthly_token_budget: tenant.monthlyTokenBudget,
  egress_allow: tenant.egressAllow,
  oidc_issuer: tenant.oidcIssuer,
});

async function modelColumns(
  { env, secrets }: Platform,
  tenant: Tenant,
  changes: Changes,
): Promise<Prisma.TenantUpdateInput> {
  const mayUseOperators = changes.operator_model ?? tenant.operatorModel;
  if (!changes.model) return !mayUseOperators && tenant.modelMode === "operator" ? { modelMode: "none" } : {};
  const { mode, base_url, name, api_key } = changes.model;
  if (mode === "operator" && !mayUseOperators)
    throw new CodedError("model_not_allowed", "The operator does not let this tenant use the operator's model.");
  if (mode !== "own") return { modelMode: mode, modelBaseUrl: null, modelName: null, modelKeySealed: null };
  if (!base_url || !name) throw new CodedError("invalid_model", "A model of the tenant's own needs base_url and name.");
  await createGuard(env, changes.egress_allow ?? tenant.egressAllow).check(base_url);
  // Otherwise a key that cannot be read could be had by pointing it at another host.
  const kept = api_key === undefined && base_url === tenant.modelBaseUrl ? tenant.modelKeySealed : null;
  return {
    modelMode: mode,
    modelBaseUrl: base_url,
    modelName: name,
    modelKeySealed: api_key ? secrets.seal(tenant.id, api_key) : kept,
  };
}

async function oidcColumns(
  { db }: Scope,
  { secrets }: Platform,
  tenant: Tenant,
  { oidc }: Changes,
): Promise<Prisma.TenantUpdateInput> {
  if (oidc === undefined) return {};
  if (oidc?.issuer !== tenant.oidcIssuer)
    await db.user.updateMany({ where: { tenantId: tenant.id }, data: { oidcSubject: null } });
  return {
    oidcIssuer: oidc?.issuer ?? null,
    oidcClientId: oidc?.client_id ?? null,
    oidcSecretSealed: oidc?.client_secret ? secrets.seal(tenant.id, oidc.client_secret) : null,
  };
}

/** What is not given stays as it is. */
export async function changeTenant(
  scope: Scope,
  platform: Platform,
  actor: string,
  changes: Changes,
): Promise<z.infer<typeof tenantSchema>> {
  const where = { id: scope.tenantId };
  const tenant = await scope.db.tenant.findUniqueOrThrow({ where });
  parseAllowances(changes.egress_allow ?? []);
  await checkDeletionsConfirmed(scope, tenant.retentionDays, changes);
  const data = {
    suspended: changes.suspended,
    selfReview: changes.self_review,
    retentionDays: changes.retention_days,
    rateLimit: changes.rate_limit,
    backlogLimit: changes.backlog_limit,
    monthlyTokenBudget: changes.monthly_token_budget,
    operatorModel: changes.operator_model,
    egressAllow: changes.egress_allow,
    ...(await modelColumns(platform, tenant, changes)),
    ...(await oidcColumns(scope, platform, tenant, changes)),
  };
  const changed = await scope.db.tenant.update({ where, data });
  await audit(scope, actor, "settings.changed", tenant.id, {
    ...changes,
    model: changes.model?.mode,
    oidc: changes.oidc && changes.oidc.issuer,
  });
  await accessChanged(scope);
  return tenantView(platform.env, changed);
}
