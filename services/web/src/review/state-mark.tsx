import type { Value } from "@formwright/contracts/draft";
import { isTyped } from "@formwright/drafts/fold";
import { CircleCheck, CircleDashed, CircleX, OctagonAlert, TriangleAlert, UserCheck } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "../common/language.ts";

/** Each state has its own shape and name, besides its colour. */
export const STATES = {
  filled: { Icon: CircleCheck, name: t("Filled", "已填写") },
  typed: { Icon: UserCheck, name: t("Confirmed", "已确认") },
  needs_review: { Icon: TriangleAlert, name: t("To check", "待核对") },
  empty: { Icon: CircleDashed, name: t("Empty", "空白") },
  missing: { Icon: OctagonAlert, name: t("Required missing", "必填缺失") },
  invalid: { Icon: CircleX, name: t("Not valid", "无效") },
};

export type State = keyof typeof STATES;

export function stateOf(value: Value | undefined, required: boolean | undefined): State {
  if (!value || value.fill_state === "empty") return required ? "missing" : "empty";
  return value.fill_state === "filled" && isTyped(value) ? "typed" : value.fill_state;
}

export function StateMark({ state, id }: { state: State; id?: string }): ReactNode {
  const { Icon, name } = STATES[state];
  return (
    <span id={id} className="state-mark" data-state={state} role="img" aria-label={name} title={name}>
      <Icon aria-hidden />
    </span>
  );
}
