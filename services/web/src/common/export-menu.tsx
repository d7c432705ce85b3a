import { ApiError } from "@formwright/client/client";
import { Button, Menu } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "./language.ts";

const PROGRAM_FORMATS = { csv: t("CSV (Excel would round long numbers)", "CSV（Excel 会舍入长数字）"), json: "JSON" };

/** A plain link would save a refusal, or half a file, as if it were the export. */
async function download(url: string, name: string): Promise<void> {
  const response = await fetch(url);
  if (!response.ok) throw new ApiError(response, await response.json().catch(() => undefined));
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(await response.blob()),
    download: name,
  });
  link.click();
  URL.revokeObjectURL(link.href);
}

interface Props {
  label: string;
  path: string;
  query?: Record<string, string>;
  /** The file's, with no ending. */
  name: string;
  /** Those beside XLSX. */
  formats: (keyof typeof PROGRAM_FORMATS)[];
}

export function ExportMenu({ label, path, query, name, formats }: Props): ReactNode {
  const saving = useMutation({
    mutationFn: (format: string) =>
      download(`${path}?${new URLSearchParams({ ...query, format })}`, `${name}.${format}`),
  });
  return (
    <Menu>
      <Menu.Target>
        <Button variant="default" leftSection={<Download />} loading={saving.isPending}>
          {label}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item onClick={() => saving.mutate("xlsx")}>
          {t("Excel workbook (XLSX)", "Excel 工作簿（XLSX）")}
        </Menu.Item>
        <Menu.Divider />
        <Menu.Label>{t("For programs, not for Excel", "供程序使用，请勿用 Excel 打开")}</Menu.Label>
        {formats.map((format) => (
          <Menu.Item key={format} onClick={() => saving.mutate(format)}>
            {PROGRAM_FORMATS[format]}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
