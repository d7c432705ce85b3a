import type { Schemas } from "@formwright/client/client";
import { Alert } from "@mantine/core";
import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { faultText } from "../common/faults.ts";
import { t } from "../common/language.ts";

export const RefusedFiles = ({
  refused,
  children,
}: {
  refused: Schemas["RefusedFile"][];
  children?: ReactNode;
}): ReactNode =>
  refused.length > 0 && (
    <Alert color="red" icon={<CircleAlert />} title={t("Not accepted", "以下文件未被接收")}>
      {refused.map((each, at) => (
        <div key={at}>
          <b>{each.file}</b> {faultText(each)}
        </div>
      ))}
      {children}
    </Alert>
  );
