import type { Schemas } from "@formwright/client/client";
import type { ReactNode } from "react";
import { formatAmount, t } from "../common/language.ts";

type Gist = Schemas["Gist"];
type Role = Gist["unsure"][number];

export const ROLES = Object.entries({
  party: t("Who", "往来方"),
  number: t("Number", "编号"),
  date: t("Date", "日期"),
  amount: t("Amount", "金额"),
}) as [Role, string][];

export function GistValue({ gist, of: role }: { gist: Gist | null; of: Role }): ReactNode {
  const value = gist?.[role];
  if (!value) return null;
  const isUnsure = gist.unsure.includes(role);
  return (
    <span
      className="gist"
      data-role={role}
      data-unsure={isUnsure || undefined}
      title={isUnsure ? t("Needs a look", "待核对") : undefined}
    >
      {role === "amount" ? formatAmount(value, gist.currency) : value}
    </span>
  );
}
