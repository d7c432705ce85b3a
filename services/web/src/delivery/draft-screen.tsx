// A draft for someone who may not open it, but may deliver it, or holds its run.
import type { Schemas } from "@formwright/client/client";
import { Group } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Redirect } from "wouter";
import { summariesOf } from "../common/api.ts";
import { Fault, Loaded, Screen } from "../common/feedback.tsx";
import { formQuery } from "../common/forms.ts";
import { IDLE_POLL_MS } from "../common/lists.tsx";
import { GistValue, ROLES } from "../inbox/gist.tsx";
import { useCan } from "../session/session.ts";
import { DeliveryPanel } from "./delivery-panel.tsx";

function Delivering({ draft }: { draft: Schemas["DraftSummary"] }): ReactNode {
  const form = useQuery(formQuery(draft.form, draft.form_version));
  return (
    <Screen title={draft.file} about={form.data?.title}>
      <Group mb="sm">
        {ROLES.map(([role]) => (
          <GistValue key={role} gist={draft.gist} of={role} />
        ))}
      </Group>
      <Loaded query={form}>{(stored) => <DeliveryPanel draft={draft} form={stored} hasUnsaved={false} />}</Loaded>
    </Screen>
  );
}

export function DraftScreen({ id }: { id: string }): ReactNode {
  const canDeliver = useCan("deliver");
  const found = useQuery({
    queryKey: ["summary", id],
    queryFn: () => summariesOf([id]),
    refetchInterval: IDLE_POLL_MS,
  });
  return (
    <Loaded query={found}>
      {([draft]) => {
        if (!draft)
          return (
            <div className="screen">
              <Fault error={{ code: "not_found" }} />
            </div>
          );
        return canDeliver ? (
          <Delivering draft={draft} />
        ) : (
          <Redirect to={`/runs/${draft.run_id}?draft=${id}`} replace />
        );
      }}
    </Loaded>
  );
}
