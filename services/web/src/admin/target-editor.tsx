// A target's definition, as controls or as YAML. Either way it is handed in as the answer `definition`.
import type { Schemas } from "@formwright/client/client";
import { Checkbox, Group, Stack, Tabs, Text, Textarea, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { parseDocument, stringify } from "yaml";
import { Nothing } from "../common/feedback.tsx";
import { t } from "../common/language.ts";
import { MappingTable } from "./mapping-table.tsx";

type Http = Partial<Schemas["HttpTargetInput"]>;
type Call = "create" | "find" | "read" | "attach";

const CALLS: Record<Call, [label: string, example: string]> = {
  create: [t("Address that makes a record", "创建记录的地址"), "https://erp.example/records"],
  find: [
    t("Address that finds a record by its key", "按幂等键查找记录的地址"),
    "https://erp.example/records?key={idempotency_key}",
  ],
  read: [t("Address that reads a record back", "回读记录的地址"), "https://erp.example/records/{id}"],
  attach: [t("Address that takes the document", "上传原件的地址"), "https://erp.example/records/{id}/files"],
};

/** Has a refusal name the control, not its place in the request. */
export const inControlsWords = (fault: string): string =>
  fault
    .replace(/\bbody\.(create|find|read|attach)(?:\.url)?(?=:)/g, (_, call: Call) => CALLS[call][0])
    .replace(/\b(?:body|params)\./g, "");

function Controls({ target, onChange }: { target: Http; onChange: (target: Http) => void }): ReactNode {
  const [[header, secret] = ["Authorization", undefined], ...otherHeaders] = Object.entries(target.headers ?? {});
  const [name, setName] = useState(header);
  const [isStored] = useState(secret === null);
  function setHeader(nextName: string, value: string): void {
    setName(nextName);
    const isKept = value === "" && isStored;
    onChange({
      ...target,
      headers: Object.fromEntries([...(value || isKept ? [[nextName, value || null]] : []), ...otherHeaders]),
    });
  }
  return (
    <Stack gap="xs">
      <TextInput
        label={t("Title", "名称")}
        value={target.title ?? ""}
        onChange={(event) => onChange({ ...target, title: event.target.value || undefined })}
      />
      {(Object.keys(CALLS) as Call[]).map((call) => (
        <TextInput
          key={call}
          label={CALLS[call][0]}
          placeholder={CALLS[call][1]}
          required={call === "create"}
          value={target[call]?.url ?? ""}
          onChange={({ target: { value } }) =>
            onChange({ ...target, [call]: value ? { ...target[call], url: value.trim() } : undefined })
          }
        />
      ))}
      <Group grow align="end">
        <TextInput
          label={t("Header that holds the secret", "携带密钥的请求头")}
          value={name}
          onChange={(event) => setHeader(event.target.value.trim(), secret ?? "")}
        />
        <TextInput
          type="password"
          autoComplete="off"
          label={t("Secret", "密钥")}
          placeholder={isStored ? t("The stored one is kept", "沿用已保存的密钥") : "Bearer …"}
          value={secret ?? ""}
          onChange={(event) => setHeader(name, event.target.value)}
        />
      </Group>
      <Checkbox
        label={t(
          "It makes only one record, however often it is sent the same key",
          "同一幂等键无论发送几次，目标系统都只创建一条记录",
        )}
        checked={target.idempotent ?? false}
        onChange={(event) => onChange({ ...target, idempotent: event.target.checked || undefined })}
      />
      {target.mapping && (
        <Text size="sm">
          {t(
            "Forms with no names of their own here use the mapping in the YAML.",
            "未在此单独设置名称的表单，使用 YAML 中的映射。",
          )}
        </Text>
      )}
      <MappingTable
        mappings={target.form_mappings ?? {}}
        onChange={(form_mappings) => onChange({ ...target, form_mappings })}
      />
    </Stack>
  );
}

/** Nothing unless the text is an HTTP target's definition. */
function httpIn(text: string): Http | undefined {
  const document = parseDocument(text);
  return document.errors.length === 0 && document.get("kind") === "http" ? document.toJS() : undefined;
}

const yamlOf = (definition: object): string => stringify(definition, { lineWidth: 0 });

export function TargetEditor({ stored = { kind: "http" } }: { stored?: { kind: string } }): ReactNode {
  const [text, setText] = useState(yamlOf(stored));
  const http = httpIn(text);
  return (
    <Tabs defaultValue={stored.kind === "http" ? "controls" : "text"} keepMounted={false}>
      <input type="hidden" name="definition" value={text} />
      <Tabs.List mb="xs">
        <Tabs.Tab value="controls">{t("Controls", "可视化编辑")}</Tabs.Tab>
        <Tabs.Tab value="text">YAML</Tabs.Tab>
      </Tabs.List>
      <Tabs.Panel value="controls">
        {http ? (
          <Controls target={http} onChange={(next) => setText(yamlOf(next))} />
        ) : (
          <Nothing>
            {t(
              "Only an HTTP target with no fault in its YAML has controls.",
              "只有 YAML 无误的 HTTP 目标才能可视化编辑。",
            )}
          </Nothing>
        )}
      </Tabs.Panel>
      <Tabs.Panel value="text">
        <Textarea
          className="definition"
          required
          rows={13}
          spellCheck={false}
          label={t("Definition (YAML or JSON)", "目标定义（YAML 或 JSON）")}
          description={t(
            "Secrets are stored encrypted and shown as null; leave null to keep one.",
            "机密信息加密保存，显示为 null；保持 null 即沿用原值。",
          )}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </Tabs.Panel>
    </Tabs>
  );
}
