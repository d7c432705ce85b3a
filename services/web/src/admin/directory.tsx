import { dataOf, rawBody, type Schemas } from "@formwright/client/client";
import { FileInput, Text, TextInput } from "@mantine/core";
import { useDebouncedState } from "@mantine/hooks";
import { Search } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api } from "../common/api.ts";
import { Screen, tell } from "../common/feedback.tsx";
import { counted, t } from "../common/language.ts";
import { PagedTable, SEARCH_DELAY_MS } from "../common/lists.tsx";
import { DialogButton } from "./parts.tsx";

const EXAMPLE = t(
  "id,name,aliases\nV-001,Example Tools Ltd,Example Tools",
  "id,name,aliases\nV-001,示例仪器有限公司,示例仪器",
);

async function replace(list: File | string): Promise<void> {
  const { total } = await dataOf(api.PUT("/v1/directory", rawBody(list)));
  tell(t(`The directory now has ${counted(total, "organisation")}.`, `名录中现有 ${total} 个单位。`));
}

export function DirectoryScreen(): ReactNode {
  const [q, search] = useDebouncedState("", SEARCH_DELAY_MS);
  const [file, setFile] = useState<File | null>(null);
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
          <DialogButton
            label={load}
            title={load}
            action={t("Replace the directory", "替换整个名录")}
            isDisabled={!file}
            onSubmit={() => replace(file!)}
          >
            <Text size="sm">
              {t("A CSV or JSON file. Only the name is required:", "CSV 或 JSON 文件，只有 name 是必填的：")}
            </Text>
            <pre className="code">{EXAMPLE}</pre>
            <FileInput
              label={t("File", "文件")}
              placeholder={t("Choose a file", "选择文件")}
              value={file}
              onChange={setFile}
            />
          </DialogButton>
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
