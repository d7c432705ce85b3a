import { dataOf, type Schemas } from "@formwright/client/client";
import { Button, Text } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, byId } from "../common/api.ts";
import { faultText } from "../common/faults.ts";
import { tell, Warning } from "../common/feedback.tsx";
import { FormDialog } from "../common/form-dialog.tsx";
import { counted, t } from "../common/language.ts";
import type { Delivery } from "./queries.ts";
import { warningText } from "./wording.ts";

interface Prepared {
  previews: (Schemas["Preview"] & { file: string })[];
  faults: string[];
}

export const canSendAgain = ({ state, needs_person, file }: Delivery): boolean =>
  state === "rejected" && needs_person && file !== null;

async function prepare(deliveries: Delivery[]): Promise<Prepared> {
  const prepared: Prepared = { previews: [], faults: [] };
  for (const { draft_id, target, file } of deliveries) {
    await dataOf(api.POST("/v1/drafts/{id}/previews", { ...byId(draft_id), body: { target } })).then(
      (preview) => prepared.previews.push({ ...preview, file: file! }),
      (error: unknown) => prepared.faults.push(`${file}: ${faultText(error)}`),
    );
  }
  return prepared;
}

/** A preview has one delivery however often it is confirmed, so this can be tried again. */
async function confirm({ previews }: Prepared): Promise<void> {
  const faults: string[] = [];
  for (const { id, file } of previews) {
    await dataOf(api.POST("/v1/deliveries", { body: { preview_id: id } })).catch((error: unknown) =>
      faults.push(`${file}: ${faultText(error)}`),
    );
  }
  if (faults.length > 0) throw new Error(faults.join("\n"));
  tell(t(`${counted(previews.length, "record")} confirmed.`, `已确认发送 ${previews.length} 条记录。`));
}

/** Shows what will be sent for each refused delivery, and sends them all on one confirmation. */
export function SendAgain({ refused }: { refused: Delivery[] }): ReactNode {
  const preparing = useMutation({ mutationFn: prepare });
  const { data } = preparing;
  return (
    <>
      {refused.length > 0 && (
        <Button size="compact-sm" mb="xs" loading={preparing.isPending} onClick={() => preparing.mutate(refused)}>
          {t(`Send ${refused.length} refused again`, `重新发送 ${refused.length} 条被拒绝的记录`)}
        </Button>
      )}
      {data && (
        <FormDialog
          isWide
          title={t("Send again", "重新发送")}
          action={t("Confirm and send", "确认并发送")}
          isDisabled={data.previews.length === 0}
          onSubmit={() => confirm(data)}
          onClose={preparing.reset}
        >
          <Warning title={t("Left out", "以下记录不会发送")}>{data.faults.join("\n")}</Warning>
          {data.previews.map(({ id, file, url, payload, warnings }) => (
            <div key={id}>
              <details>
                <summary>
                  <b>{file}</b> → {url}
                </summary>
                <pre className="code" tabIndex={0}>
                  {JSON.stringify(payload, null, 2)}
                </pre>
              </details>
              <Text size="sm" c="var(--doubt)">
                {warnings.map((warning) => warningText(warning, undefined)).join(" ")}
              </Text>
            </div>
          ))}
        </FormDialog>
      )}
    </>
  );
}
