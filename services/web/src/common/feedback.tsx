import { Alert, Button, Center, Group, Loader, Text, Title } from "@mantine/core";
import { notifications } from "@mantine/notifications";
import type { UseQueryResult } from "@tanstack/react-query";
import { CircleAlert, TriangleAlert } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { faultText } from "./faults.ts";
import { t } from "./language.ts";

export const tell = (message: string): void => void notifications.show({ message, color: "green", role: "status" });

export const complain = (error: unknown): void =>
  void notifications.show({ message: faultText(error), color: "red", autoClose: 10_000 });

export function Fault({ error, retry }: { error: unknown; retry?: () => unknown }): ReactNode {
  if (!error) return null;
  return (
    <Alert className="lines" color="red" icon={<CircleAlert />} my="xs">
      <Group justify="space-between">
        {faultText(error)}
        {retry && (
          <Button size="compact-sm" variant="default" onClick={() => void retry()}>
            {t("Try again", "重试")}
          </Button>
        )}
      </Group>
    </Alert>
  );
}

export const Warning = ({ title, children }: { title?: string; children: ReactNode }): ReactNode =>
  children && (
    <Alert className="lines" color="yellow" icon={<TriangleAlert />} title={title}>
      {children}
    </Alert>
  );

export function Waiting(): ReactNode {
  return (
    <Center p="xl">
      <Loader size="sm" role="status" aria-label={t("Loading", "加载中")} />
    </Center>
  );
}

/** What has been fetched stays on show when fetching it again fails. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}): ReactNode {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <Fault error={query.error} retry={query.refetch} /> : <Waiting />;
}

export function Nothing({ children }: { children: ReactNode }): ReactNode {
  return (
    <Text c="dimmed" ta="center" size="sm" p="xl">
      {children}
    </Text>
  );
}

export function useTitle(title: string): void {
  useEffect(() => void (document.title = `${title} · Formwright`), [title]);
}

interface ScreenProps {
  title: string;
  about?: string;
  actions?: ReactNode;
  isWide?: boolean;
  children: ReactNode;
}

export function Screen({ title, about, actions, isWide, children }: ScreenProps): ReactNode {
  useTitle(title);
  return (
    <div className="screen" data-wide={isWide || undefined}>
      <Group justify="space-between" align="start" mb="md" wrap="nowrap">
        <div>
          <Title order={1} size="h3">
            {title}
          </Title>
          {about && (
            <Text c="dimmed" size="sm">
              {about}
            </Text>
          )}
        </div>
        <Group gap="xs" flex="none">
          {actions}
        </Group>
      </Group>
      {children}
    </div>
  );
}
