import { dataOf, rawBody, type Schemas } from "@formwright/client/client";
import { Button, FileInput, Text, TextInput } from "@mantine/core";
import { useDebouncedState } from "@mantine/hooks";
import { useMutation } from "@tanstack/react-query";
import { Search } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api } from "../common/api.ts";
import { Fault, Screen, tell } from "../common/feedback.tsx";
import { FormDialog } from "../common/form-dialog.tsx";
import { counted, t } from "../common/language.ts";
import { PagedTable, SEARCH_DELAY_MS } from "../common/lists.tsx";
import { DialogButton } from "./parts.tsx";

const EXAMPLE = t(
  "id,name,aliases\nV-001,Example Tools Ltd,Example Tools",
  "编号,名称,别名\nV-001,示例仪器有限公司,示例仪器",
);

async function replace(list: File | string): Promise<void> {
  const { total } = await dataOf(api.PUT("/v1/directory", rawBody(list)));
  tell(t(`The directory now has ${counted(total, "organisation")}.`, `名录中现有 ${total} 个单位。`));
}

function Changes({ changes }: { changes: Schemas["DirectoryChanges"] }): ReactNode {
  const line = (verb: string, { count, examples }: Schemas["SomeOrganisations"]): ReactNode =>
    count > 0 && (
      <Text size="sm">
        <b>{`${verb} (${count}): `}</b>
        {examples.map(({ id, name }) => (id === name ? name : `${name} (${id})`)).join(", ") +
          (count > examples.length ? " …" : "")}
      </Text>
    );
  return (
    <div role="status">
      {line(t("Added", "新增"), changes.added)}
      {line(t("Changed", "修改"), changes.changed)}
      {line(t("Removed", "删除"), changes.removed)}
      <Text size="sm">{t(`Unchanged: ${changes.unchanged}`, `不变：${changes.unchanged}`)}</Text>
    </div>
  );
}

function LoadDialog({ title, onClose }: { title: string; onClose: () => void }): ReactNode {
  const comparing = useMutation({
    mutationFn: (file: File) => dataOf(api.POST("/v1/directory/changes", rawBody(file))),
    meta: { showsOwnFault: true },
  });
  const { variables: file, data: changes } = comparing;
  return (
    <FormDialog
      title={title}
      action={t("Replace the directory", "替换整个名录")}
      isDisabled={!changes}
      onSubmit={() => replace(file!)}
      onClose={onClose}
    >
      <Text size="sm">
        {t("A CSV or JSON file. Only the name is required:", "CSV 或 JSON 文件，只有名称是必填的：")}
      </Text>
      <pre className="code">{EXAMPLE}</pre>
      <FileInput
        label={t("File", "文件")}
        placeholder={t("Choose a file", "选择文件")}
        value={file ?? null}
        onChange={(chosen) => chosen && comparing.mutate(chosen)}
      />
      <Fault error={comparing.error} />
      {changes && <Changes changes={changes} />}
    </FormDialog>
  );
}

export function DirectoryScreen(): ReactNode {
  const [q, search] = useDebouncedState("", SEARCH_DELAY_MS);
  const [isLoading, setLoading] = useState(false);
  const [load, empty] = [t("Load a file", "导入文件"), t("Empty the directory", "清空名录")];
  return (
    <Screen
      title={t("Directory", "单位名录")}
      about={t(
        "The organisations that you deal with. Once it has entries, a name that is not in it needs a look.",
        "与你往来的单位。名录不为空时，不在其中的名称会被标为待核对。",
      )}
      actions={
        <>
          <DialogButton isDestructive label={empty} title={empty} action={empty} onSubmit={() => replace("[]")}>
            <Text size="sm">
              {t(
                "Every organisation is removed, and names are taken as they are printed.",
                "将删除全部单位，之后直接采用文档上的名称。",
              )}
            </Text>
          </DialogButton>
          <Button component="a" href="/v1/directory/export" download variant="default">
            {t("Export", "导出")}
          </Button>
          <Button onClick={() => setLoading(true)}>{load}</Button>
          {isLoading && <LoadDialog title={load} onClose={() => setLoading(false)} />}
        </>
      }
    >
      <div className="card">
        <TextInput
          type="search"
          mb="sm"
          leftSection={<Search />}
          aria-label={t("Search", "搜索")}
          placeholder={t("Name", "名称")}
          onChange={({ target }) => search(target.value)}
        />
        <PagedTable<Schemas["Organisation"]>
          name={["directory", q]}
          fetchPage={(cursor) => dataOf(api.GET("/v1/directory", { params: { query: { q, cursor } } }))}
          none={t("No organisations.", "没有单位。")}
          columns={[
            [t("Name", "名称"), ({ name }) => name],
            [t("Also known as", "别名"), ({ aliases }) => aliases.join(" · ")],
            [t("Id", "编号"), ({ id }) => id],
          ]}
        />
      </div>
    </Screen>
  );
}
