import type { ReactNode } from "react";
import { Link, Redirect, Route, Switch, useLocation } from "wouter";
import { t } from "../common/language.ts";
import { AuditScreen } from "./audit.tsx";
import { DirectoryScreen } from "./directory.tsx";
import { FormEditorScreen } from "./form-editor.tsx";
import { FormsScreen } from "./forms.tsx";
import { InsightsScreen } from "./insights.tsx";
import { KeysScreen } from "./keys.tsx";
import { PoliciesScreen } from "./policies.tsx";
import { SettingsScreen } from "./settings.tsx";
import { TargetsScreen } from "./targets.tsx";
import { UsersScreen } from "./users.tsx";
import { WebhooksScreen } from "./webhooks.tsx";

const SECTIONS = [
  ["/admin/forms", t("Forms", "表单"), FormsScreen],
  ["/admin/insights", t("Insights", "统计"), InsightsScreen],
  ["/admin/directory", t("Directory", "单位名录"), DirectoryScreen],
  ["/admin/targets", t("Targets", "投递目标"), TargetsScreen],
  ["/admin/policies", t("Policies", "自动投递策略"), PoliciesScreen],
  ["/admin/webhooks", t("Webhooks", "事件回调"), WebhooksScreen],
  ["/admin/users", t("Users", "用户"), UsersScreen],
  ["/admin/keys", t("Keys", "密钥"), KeysScreen],
  ["/admin/settings", t("Settings", "设置"), SettingsScreen],
  ["/admin/audit", t("Audit log", "审计日志"), AuditScreen],
] as const;

export default function AdminScreen(): ReactNode {
  const [path] = useLocation();
  return (
    <div className="admin">
      <nav className="links" aria-label={t("Admin", "管理")}>
        {SECTIONS.map(([href, label]) => (
          <Link key={href} href={href} aria-current={path.startsWith(href) ? "page" : undefined}>
            {label}
          </Link>
        ))}
      </nav>
      <Switch>
        <Route path="/admin/forms/new">{() => <FormEditorScreen />}</Route>
        <Route path="/admin/forms/edit/:key">{({ key }) => <FormEditorScreen formKey={key} />}</Route>
        {SECTIONS.map(([href, , Section]) => (
          <Route key={href} path={href} component={Section} />
        ))}
        <Redirect to="/admin/forms" replace />
      </Switch>
    </div>
  );
}
