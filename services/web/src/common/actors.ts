import { t } from "./language.ts";

const SYSTEM: Record<string, string> = {
  "system:policy": t("A policy", "自动投递策略"),
  "system:deliver": t("The delivery service", "投递服务"),
  "system:retention": t("The retention time", "保留期限"),
  "system:operator": t("The operator", "平台运营方"),
};

/** A user's name holds no colon, so it is never taken for one of the others. */
export const actorName = (actor: string): string =>
  actor.startsWith("system:") ? (SYSTEM[actor] ?? actor) : actor.replace(/^key:/, t("Key ", "密钥 "));
