import { dataOf } from "@formwright/client/client";
import { Anchor, Button, Chip, Group, Progress, Stack, Text, Title } from "@mantine/core";
import { Dropzone } from "@mantine/dropzone";
import { useLocalStorage } from "@mantine/hooks";
import { useMutation, useQuery } from "@tanstack/react-query";
import { FileText, Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link, useLocation } from "wouter";
import { api } from "../common/api.ts";
import { Loaded, Screen } from "../common/feedback.tsx";
import { formsQuery, samplesQuery } from "../common/forms.ts";
import { counted, t } from "../common/language.ts";
import { RefusedFiles } from "./refused-files.tsx";
import { uploadAll, type Uploads } from "./upload.ts";

/** Starts reading, and gives the address at which to watch it. */
async function start({ ids: documents, refused }: Uploads, form: string[]): Promise<string | undefined> {
  if (documents.length === 0) return undefined;
  if (documents.length + refused.length > 1)
    return `/inbox?view=runs&batch_id=${(await dataOf(api.POST("/v1/batches", { body: { documents, form, refused } }))).id}`;
  return `/runs/${(await dataOf(api.POST("/v1/runs", { body: { document_id: documents[0]!, form } }))).id}`;
}

const Step = ({ title, children }: { title: string; children: ReactNode }): ReactNode => (
  <Stack component="section" className="card" gap="sm">
    <Title order={2} size="h5">
      {title}
    </Title>
    {children}
  </Stack>
);

function Samples(): ReactNode {
  const [, navigate] = useLocation();
  const samples = useQuery(samplesQuery);
  const run = useMutation({
    mutationFn: (name: string) => dataOf(api.POST("/v1/samples/{name}/runs", { params: { path: { name } } })),
    onSuccess: ({ id }) => navigate(`/runs/${id}`),
  });
  if (!samples.data?.length) return null;
  return (
    <Step title={t("No document at hand? Try a sample", "手头没有文档？试试示例")}>
      <div className="samples">
        {samples.data.map(({ name, title }) => (
          <button key={name} type="button" disabled={run.isPending} onClick={() => run.mutate(name)}>
            <FileText aria-hidden />
            <b>{title}</b>
            <small>{name}</small>
          </button>
        ))}
      </div>
    </Step>
  );
}

export function IntakeScreen(): ReactNode {
  const [, navigate] = useLocation();
  const forms = useQuery(formsQuery);
  const [remembered, choose] = useLocalStorage<string[]>({
    key: "formwright.forms",
    defaultValue: [],
    getInitialValueInEffect: false,
  });
  const chosen = remembered.filter((key) => forms.data?.some((form) => form.key === key));
  const [held, hold] = useState<File[]>([]);
  const [done, setDone] = useState(0);
  const sending = useMutation({
    mutationFn: async (files: File[]) => {
      setDone(0);
      const { ids, refused } = await uploadAll(files, setDone);
      return { refused, started: ids.length, address: await start({ ids, refused }, chosen) };
    },
    onSuccess: ({ refused, address }) => {
      hold([]);
      if (address && refused.length === 0) navigate(address);
    },
  });
  const total = sending.variables?.length ?? 0;

  return (
    <Screen
      title={t("Add documents", "添加文档")}
      about={t(
        "Each document becomes a draft of the form. It is sent on only when a person confirms it, or a policy that an admin has set passes it.",
        "每份文档都会生成一份表单草稿；只有经人工确认，或符合管理员设置的自动投递策略，才会发送到业务系统。",
      )}
    >
      <Stack>
        <Step title={t("1. Pick a form", "1. 选择表单")}>
          <Loaded query={forms}>
            {(all) => (
              <Chip.Group multiple value={chosen} onChange={choose}>
                <Group gap="xs" role="group" aria-label={t("Forms", "表单")}>
                  {all.map(({ key, title }) => (
                    <Chip key={key} value={key} variant="light">
                      {title} <small>{key}</small>
                    </Chip>
                  ))}
                </Group>
              </Chip.Group>
            )}
          </Loaded>
          <Text size="xs" c="dimmed">
            {t(
              "For a mixed pile, pick several: each record gets the form that fits it.",
              "文档种类不一时可以多选，每条记录会自动匹配合适的表单。",
            )}
          </Text>
        </Step>
        <Step title={t("2. Drop one file or many", "2. 拖入一个或多个文件")}>
          <Dropzone
            onDrop={(files) => (chosen.length > 0 ? sending.mutate : hold)([...held, ...files])}
            disabled={sending.isPending}
            activateOnKeyboard={false}
            inputProps={{ "aria-label": t("Files", "文件"), hidden: true }}
          >
            <Stack align="center" gap={4} py="lg">
              <Button variant="light" leftSection={<Upload />} mb={4}>
                {t("Choose files", "选择文件")}
              </Button>
              <Text fw={600}>{t("or drop files or a folder here", "或把文件、文件夹拖到这里")}</Text>
              <Text size="sm" c="dimmed">
                {t(
                  "PDF, photos and scans, DOCX, OFD, invoice XML, text",
                  "PDF、照片和扫描件、DOCX、OFD、发票 XML、文本",
                )}
              </Text>
            </Stack>
          </Dropzone>
          {held.length > 0 && !sending.isPending && (
            <Group role="status">
              <Button disabled={chosen.length === 0} onClick={() => sending.mutate(held)}>
                {t(`Read ${counted(held.length, "file")}`, `读取 ${held.length} 个文件`)}
              </Button>
              {chosen.length === 0 && t("Pick a form above first.", "请先在上方选择表单。")}
            </Group>
          )}
          {sending.isPending && (
            <Group role="status">
              <Progress
                flex={1}
                animated
                value={(100 * done) / total}
                aria-label={t("Files uploaded", "已上传的文件")}
              />
              {t(`Uploaded ${done} of ${total}`, `已上传 ${done} 个，共 ${total} 个`)}
            </Group>
          )}
          {sending.data && (
            <RefusedFiles refused={sending.data.refused}>
              {sending.data.address && (
                <Anchor component={Link} href={sending.data.address} size="sm" underline="always">
                  {t(
                    `Go on to the other ${counted(sending.data.started, "file")}`,
                    `查看其余 ${sending.data.started} 个文件`,
                  )}
                </Anchor>
              )}
            </RefusedFiles>
          )}
        </Step>
        <Samples />
      </Stack>
    </Screen>
  );
}
