import { dataOf } from "@formwright/client/client";
import { Alert, Button, Group } from "@mantine/core";
import { useMutation, type UseMutationResult, useQuery, useQueryClient } from "@tanstack/react-query";
import { CirclePause } from "lucide-react";
import type { ReactNode } from "react";
import { api, byKey } from "../common/api.ts";
import { formatTime, t } from "../common/language.ts";
import { targetsQuery } from "./queries.ts";

export function usePausing(): UseMutationResult<unknown, Error, [key: string, verb: "pause" | "resume"]> {
  const queries = useQueryClient();
  return useMutation({
    mutationFn: ([key, verb]) => dataOf(api.POST(`/v1/targets/{key}/${verb}`, byKey(key))),
    onSuccess: () => queries.invalidateQueries(),
  });
}

const PAUSE_REASONS = {
  manual: t("A person paused it.", "由人工暂停。"),
  timeouts: t("It did not answer three times in a row.", "目标连续三次未响应。"),
  unavailable: t("It could not be reached.", "无法连接目标。"),
};

export function PausedTargets(): ReactNode {
  const { data: targets = [] } = useQuery(targetsQuery);
  const pausing = usePausing();
  return targets.map(
    ({ key, title, paused, waiting }) =>
      paused && (
        <Alert
          key={key}
          color="yellow"
          icon={<CirclePause />}
          title={t(`Sending to ${title} is paused`, `已暂停向 ${title} 发送`)}
        >
          <Group justify="space-between" wrap="nowrap">
            {`${PAUSE_REASONS[paused.reason]} ${t(`Since ${formatTime(paused.since)}. Waiting to be sent: ${waiting}.`, `暂停于 ${formatTime(paused.since)}，${waiting} 条等待发送。`)}`}
            <Button size="compact-sm" flex="none" onClick={() => pausing.mutate([key, "resume"])}>
              {t("Resume", "恢复发送")}
            </Button>
          </Group>
        </Alert>
      ),
  );
}
