import { dataOf } from "@formwright/client/client";
import { Button, Divider, Group, Stack, Text, TextInput, Title } from "@mantine/core";
import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api } from "../common/api.ts";
import { Fault, useTitle } from "../common/feedback.tsx";
import { t } from "../common/language.ts";
import { Brand, LanguageSwitch } from "../shell.tsx";

/** Takes a key, a token, or a whole sign-in link. */
export const signIn = (secret: string): Promise<unknown> =>
  dataOf(api.POST("/v1/session", { body: { token: secret.split("#token=").at(-1)!.trim() } }));

interface Props {
  /** Why the link that was opened did not work. */
  linkFault: unknown;
  onSignedIn: () => unknown;
}

export function SignInScreen({ linkFault, onSignedIn }: Props): ReactNode {
  useTitle(t("Sign in", "登录"));
  const [secret, setSecret] = useState("");
  const [tenant, setTenant] = useState("");
  const options = useQuery({ queryKey: ["sign-in options"], queryFn: () => dataOf(api.GET("/v1/session/options")) });
  const attempt = useMutation({ mutationFn: signIn, onSuccess: onSignedIn, meta: { showsOwnFault: true } });
  const submitting = (act: () => void) => (event: React.SyntheticEvent) => {
    event.preventDefault();
    act();
  };
  return (
    <Stack component="main" className="card" w={420} mx="auto" mt="14vh" p="xl">
      <Group justify="space-between">
        <Brand />
        <LanguageSwitch />
      </Group>
      <Title order={1} size="h3">
        {t("Sign in", "登录")}
      </Title>
      <Text size="sm" c="dimmed">
        {t(
          "Open the link from your invitation, or the one that the server printed when it started. Or paste it, or a key, here.",
          "请打开邀请链接或服务器启动时显示的链接，也可以把链接或密钥粘贴到下面。",
        )}
      </Text>
      <form onSubmit={submitting(() => attempt.mutate(secret))}>
        <TextInput
          type="password"
          required
          withAsterisk={false}
          autoComplete="off"
          label={t("Link or key", "链接或密钥")}
          onChange={({ target }) => setSecret(target.value)}
        />
        <Fault error={attempt.error ?? linkFault} />
        <Button type="submit" fullWidth mt="sm" loading={attempt.isPending}>
          {t("Sign in", "登录")}
        </Button>
      </form>
      {options.data?.oidc && (
        <form onSubmit={submitting(() => location.assign(`/v1/session/oidc?${new URLSearchParams({ tenant })}`))}>
          <Divider mb="sm" label={t("or", "或")} />
          <TextInput
            required
            withAsterisk={false}
            label={t("Your organisation's name here", "你所在的租户名称")}
            onChange={({ target }) => setTenant(target.value.trim())}
          />
          <Button type="submit" variant="default" fullWidth mt="sm">
            {t("Use single sign-on", "使用单点登录")}
          </Button>
        </form>
      )}
    </Stack>
  );
}
