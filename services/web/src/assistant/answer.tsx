import type { Schemas } from "@formwright/client/client";
import { Anchor, Badge, Group } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { t } from "../common/language.ts";

type Part = Schemas["Answer"]["parts"][number];

/** Only an id that the server issued becomes a link; nothing that a model or a document wrote does. */
function Cell({ column, text }: { column: string; text: string | null }): ReactNode {
  if (!text || column !== "draft_id" || !/^drf_\w+$/.test(text)) return text;
  return (
    <Anchor component={Link} href={`/drafts/${text}`} size="xs" underline="always">
      {t("Open", "打开")}
    </Anchor>
  );
}

/** Models write Markdown. Its emphasis is drawn, and its other marks are dropped; nothing becomes a link or an element. */
const Prose = ({ text }: { text: string }): ReactNode =>
  text
    .replace(/(?<=\n|^)#{1,6} +(.*)/g, "**$1**")
    .replace(/(?<=\n *)[-*] +/g, "• ")
    .split(/\*\*(?=[\p{L}\p{N}])([^*\n]+)(?<=\S)\*\*/u)
    .map((piece, at) => (at % 2 === 1 ? <b key={at}>{piece}</b> : piece.replace(/\*\*|`/g, "")));

function failureOf(steps: Schemas["Answer"]["steps"]): string {
  const failed = steps.filter(({ ok }) => !ok);
  if (failed.some(({ tool }) => tool === "unknown"))
    return t("The model asked for things that the assistant cannot do.", "模型请求了助手无法执行的操作。");
  return steps.at(-1)?.ok === false
    ? t(
        "The model kept asking for what does not exist, or is not yours to see.",
        "模型多次查询不存在或你无权查看的内容。",
      )
    : t("It took too many look-ups. Ask a narrower question.", "查询次数过多，请把问题问得更具体一些。");
}

function PartView({ part }: { part: Part }): ReactNode {
  if (part.type === "text") return <Prose text={part.text} />;
  if (part.type === "figure") return <strong>{part.text}</strong>;
  if (part.type === "unchecked") return <em>{t("[unchecked figure withheld]", "［未经核实的数字，已隐去］")}</em>;
  const { title, columns, rows } = part;
  return (
    <div className="figures" role="group" aria-label={title} tabIndex={0}>
      <table>
        <caption>{title}</caption>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row}>
              {cells.map((text, at) => (
                <td key={at}>
                  <Cell column={columns[at]!} text={text} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Answer({ answer: { parts, status, partial, steps } }: { answer: Schemas["Answer"] }): ReactNode {
  return (
    <div className="answer">
      {parts.map((part, at) => (
        <PartView key={at} part={part} />
      ))}
      {status === "failed" && failureOf(steps)}
      <Group gap={4} mt={4}>
        {partial && <Badge color="yellow">{t("From part of a list", "仅依据部分列表")}</Badge>}
        {status === "unfinished" && <Badge color="yellow">{t("Unfinished", "未完成")}</Badge>}
        {status === "failed" && <Badge color="red">{t("It could not find this out", "未能查到答案")}</Badge>}
      </Group>
    </div>
  );
}
