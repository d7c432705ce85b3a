import { dataOf } from "@formwright/client/client";
import { NativeSelect } from "@mantine/core";
import { queryOptions, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api } from "../common/api.ts";
import { Loaded } from "../common/feedback.tsx";
import type { Answers } from "../common/form-dialog.tsx";
import { t } from "../common/language.ts";

const LAST_REVIEWER = "formwright.reviewer";

export const reviewersQuery = queryOptions({
  queryKey: ["reviewers"],
  queryFn: async () => (await dataOf(api.GET("/v1/reviewers"))).items.map(({ name }) => name),
});

/** Also has the choice offered first the next time. */
export function reviewerIn(answers: Answers): string {
  localStorage.setItem(LAST_REVIEWER, answers.text("reviewer"));
  return answers.text("reviewer");
}

export const ReviewerChoice = (): ReactNode => (
  <Loaded query={useQuery(reviewersQuery)}>
    {(names) => (
      <NativeSelect
        name="reviewer"
        required
        withAsterisk={false}
        label={t("Reviewer", "审核人")}
        description={
          names.length === 0
            ? t("Nobody else can review yet. An admin can invite someone.", "目前没有其他审核人，请管理员邀请。")
            : t("The reviewer can then see and change it.", "提交后，审核人即可查看和修改。")
        }
        data={names}
        defaultValue={names.find((name) => name === localStorage.getItem(LAST_REVIEWER))}
        data-autofocus
        onKeyDown={(event) => {
          if (event.key !== "Enter") return;
          event.preventDefault();
          event.currentTarget.form!.requestSubmit();
        }}
      />
    )}
  </Loaded>
);
