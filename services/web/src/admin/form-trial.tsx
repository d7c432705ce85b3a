import { dataOf, rawBody, type Schemas } from "@formwright/client/client";
import type { Source } from "@formwright/contracts/draft";
import type { Field, Form } from "@formwright/contracts/form";
import { hasEnded } from "@formwright/contracts/result";
import { Button, FileButton, Group, NativeSelect, Stack, Text, Title } from "@mantine/core";
import { keepPreviousData, skipToken, useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api } from "../common/api.ts";
import { DataTable } from "../common/data-table.tsx";
import { Fault, Nothing } from "../common/feedback.tsx";
import { samplesQuery } from "../common/forms.ts";
import { counted, t } from "../common/language.ts";
import { DocumentPane } from "../document/document-pane.tsx";
import { labelIn } from "../review/place.ts";
import { StateMark } from "../review/state-mark.tsx";
import { valueText, whyText } from "../review/wording.ts";
import { useSession } from "../session/session.ts";

const WAIT_SECONDS = 300;
const ROWS_SHOWN = 3;

/** A sample by its name, or a file. Each is uploaded once, however often it is tried. */
type Specimen = string | File;

async function tryForm(form: Form, document_id: string): Promise<Schemas["Run"]> {
  const query = { wait: WAIT_SECONDS };
  const run = await dataOf(
    api.POST("/v1/form-tools/try", { params: { query }, body: { document_id, definition: form } }),
  );
  if (!hasEnded(run.status)) throw new Error(t("The document was not read in time.", "文档未能及时读完。"));
  return run;
}

function Outcome({ form, run: { drafts, error } }: { form: Form; run: Schemas["Run"] }): ReactNode {
  const [draft] = drafts;
  if (!draft)
    return error ? (
      <Fault error={error} />
    ) : (
      <Nothing>{t("Nothing in the document fits this form.", "文档中没有与此表单匹配的内容。")}</Nothing>
    );
  const fields = form.fields.map((field) => ({
    ...draft.fields[field.key]!,
    label: labelIn(form, field),
    text: valueText(form, field, draft.fields[field.key]!.value),
  }));
  const slots = form.slots.map(({ key, label, columns }) => {
    const rows = draft.slots[key]!;
    const lines = rows
      .slice(0, ROWS_SHOWN)
      .map((row) => columns.map((column) => valueText(form, column, row[column.key]?.value)).join(" · "));
    const more =
      rows.length > ROWS_SHOWN ? [t(`… ${counted(rows.length, "row")} in all`, `…共 ${rows.length} 行`)] : [];
    return { key, label, ...draft.slot_states[key]!, text: [...lines, ...more].join("\n") };
  });
  return (
    <>
      {drafts.length > 1 && (
        <Text size="sm">
          {t(`The first of ${drafts.length} records:`, `共 ${drafts.length} 条记录，以下是第一条：`)}
        </Text>
      )}
      <DataTable<(typeof fields | typeof slots)[number]>
        items={[...fields, ...slots]}
        keyOf={({ key }) => key}
        none=""
        columns={[
          [
            t("Field", "字段"),
            ({ label, fill_state }) => (
              <Group gap={6} wrap="nowrap" miw={110}>
                <StateMark state={fill_state} />
                {label}
              </Group>
            ),
          ],
          [
            t("Value", "值"),
            (part) => (
              <>
                <div className="lines">{part.text}</div>
                <Text size="xs" c="dimmed">
                  {whyText(part)}
                </Text>
              </>
            ),
          ],
        ]}
      />
    </>
  );
}

const ANY_TEXT: Field = { key: "text", label: "text", type: "text" };

function Pointing({ run, onField }: { run: Schemas["Run"] } & Pick<Props, "onField">): ReactNode {
  const pointing = useMutation({
    mutationFn: ({ page, ...source }: Source) =>
      dataOf(api.POST("/v1/form-tools/field", { body: { run_id: run.id, source: { ...source, page: page! } } })),
    onSuccess: (field) => onField(field),
  });
  return (
    <>
      <Text size="sm">
        {t("Click a value in the document to add a field for it.", "点击文档中的值，即可为它添加字段。")}
      </Text>
      <div className="specimen">
        <DocumentPane
          runId={run.id}
          coverage={run.coverage}
          firstPage={1}
          picker={{ field: ANY_TEXT, pick: pointing.mutate }}
        />
      </div>
    </>
  );
}

interface Props {
  /** Absent while the definition is faulty. */
  form?: Form;
  sampleOf?: string;
  onSuggestion?: (form: Form) => void;
  onField: (field: Schemas["FieldSuggestion"]) => void;
}

export function FormTrial({ form, sampleOf, onSuggestion, onField }: Props): ReactNode {
  const { data: samples = [] } = useQuery(samplesQuery);
  const [chosen, choose] = useState<Specimen>();
  const [documents] = useState(new Map<Specimen, string>());
  const specimen = chosen ?? (samples.find((sample) => sample.form === sampleOf) ?? samples[0])?.name;
  async function documentOf(source: Specimen): Promise<string> {
    if (documents.has(source)) return documents.get(source)!;
    const { id } = await dataOf(
      source instanceof File
        ? api.POST("/v1/form-tools/documents", { params: { query: { name: source.name } }, ...rawBody(source) })
        : api.POST("/v1/samples/{name}/documents", { params: { path: { name: source } } }),
    );
    documents.set(source, id);
    return id;
  }
  // Once it has been tried, the definition is tried again at each change.
  const [isTrying, setTrying] = useState(false);
  const trial = useQuery({
    queryKey: ["trial", form, specimen instanceof File ? [specimen.name, specimen.lastModified] : specimen],
    queryFn:
      isTrying && form && specimen
        ? async () => ({ form, run: await tryForm(form, await documentOf(specimen)) })
        : skipToken,
    placeholderData: keepPreviousData,
    staleTime: "static",
    gcTime: 0,
    retry: false,
  });
  const canSeePages = useSession().scopes.some((scope) => scope === "intake" || scope === "review");
  const suggestion = useMutation({
    mutationFn: async (): Promise<Form> =>
      dataOf(api.POST("/v1/form-tools/suggest", { body: { document_id: await documentOf(specimen!) } })),
    onSuccess: (suggested) => onSuggestion?.(suggested),
  });
  const ownFile = specimen instanceof File ? [{ value: "", label: specimen.name }] : [];

  return (
    <Stack component="section" className="card" gap="xs">
      <Title order={2} size="h5">
        {t("Try on a sample", "用样本试一试")}
      </Title>
      <Group gap="xs" wrap="nowrap">
        <NativeSelect
          flex={1}
          aria-label={t("Sample document", "样本文档")}
          data={[...ownFile, ...samples.map(({ name }) => name)]}
          value={specimen instanceof File ? "" : specimen}
          onChange={({ target }) => choose(target.value)}
        />
        <FileButton onChange={(file) => file && choose(file)}>
          {(props) => (
            <Button {...props} variant="default">
              {t("Use my file", "使用我的文件")}
            </Button>
          )}
        </FileButton>
      </Group>
      <Group gap="xs">
        {onSuggestion && (
          <Button
            variant="light"
            disabled={!specimen}
            loading={suggestion.isPending}
            onClick={() => suggestion.mutate()}
          >
            {t("Start from this document", "根据此文档生成定义")}
          </Button>
        )}
        <Button
          variant="light"
          disabled={!form || !specimen}
          loading={trial.isFetching}
          onClick={() => (isTrying ? void trial.refetch() : setTrying(true))}
        >
          {t("Try the definition", "试运行")}
        </Button>
      </Group>
      <Fault error={trial.error} />
      {trial.data ? (
        <>
          {canSeePages && <Pointing run={trial.data.run} onField={onField} />}
          <Outcome {...trial.data} />
        </>
      ) : (
        <Nothing>
          {t("A trial changes no form, and its draft goes nowhere.", "试运行不会修改表单，其草稿也不会进入收件箱。")}
        </Nothing>
      )}
    </Stack>
  );
}
