import { dataOf } from "@formwright/client/client";
import { Button, Group, Menu } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { CircleUser, Languages, LogOut } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { actorName } from "./common/actors.ts";
import { api } from "./common/api.ts";
import { switchLanguage, t } from "./common/language.ts";
import { alertOtherTabs } from "./common/other-tabs.ts";
import logo from "./logo.svg";
import { DRAFT_SCOPES, useSession } from "./session/session.ts";

const SCREENS = [
  { href: "/", anyOf: ["intake"], label: t("Add documents", "添加文档"), covers: /^\/$/ },
  { href: "/inbox", anyOf: DRAFT_SCOPES, label: t("Inbox", "收件箱"), covers: /^\/(inbox|runs|drafts)/ },
  { href: "/deliveries", anyOf: ["deliver"], label: t("Deliveries", "投递"), covers: /^\/deliveries/ },
  { href: "/admin/forms", anyOf: ["admin"], label: t("Admin", "管理"), covers: /^\/admin/ },
] as const;

export const Brand = (): ReactNode => (
  <div className="brand">
    <img src={logo} alt="" width={24} height={24} />
    Formwright
  </div>
);

export const LanguageSwitch = (): ReactNode => (
  <Button
    size="compact-sm"
    variant="subtle"
    color="gray"
    lang={t("zh-CN", "en")}
    leftSection={<Languages />}
    onClick={switchLanguage}
  >
    {t("中文", "English")}
  </Button>
);

export function Shell({ children }: { children: ReactNode }): ReactNode {
  const { tenant, actor, scopes } = useSession();
  const [path] = useLocation();
  const signOut = useMutation({
    mutationFn: () => dataOf(api.DELETE("/v1/session")),
    onSuccess: () => {
      sessionStorage.clear();
      alertOtherTabs();
      location.assign("/app/");
    },
  });
  return (
    <div className="shell">
      <header>
        <Brand />
        <nav className="links" aria-label={t("Main", "主导航")}>
          {SCREENS.filter(({ anyOf }) => anyOf.some((scope) => scopes.includes(scope))).map(
            ({ href, label, covers }) => (
              <Link key={href} href={href} aria-current={covers.test(path) ? "page" : undefined}>
                {label}
              </Link>
            ),
          )}
        </nav>
        <Group gap={4} wrap="nowrap">
          <LanguageSwitch />
          <Menu position="bottom-end">
            <Menu.Target>
              <Button size="compact-sm" variant="subtle" color="gray" maw={220} leftSection={<CircleUser />}>
                {actorName(actor)}
              </Button>
            </Menu.Target>
            <Menu.Dropdown>
              <Menu.Label>{tenant}</Menu.Label>
              <Menu.Item leftSection={<LogOut />} onClick={() => signOut.mutate()}>
                {t("Sign out", "退出登录")}
              </Menu.Item>
            </Menu.Dropdown>
          </Menu>
        </Group>
      </header>
      <main>{children}</main>
    </div>
  );
}
