import { audit } from "@formwright/intake/audit";
import type { Scope } from "@formwright/store/store";
import type { OpenCall } from "../http/route.ts";
import { originOf } from "../settings.ts";
import { issue } from "./credentials.ts";
import { SESSION_COOKIE } from "./gate.ts";

/** Lax, so that a link in a mail or a provider's redirect arrives signed in; the gate checks the origin of writes. */
export const cookieOptions = ({
  platform,
  request,
}: OpenCall): { httpOnly: true; sameSite: "lax"; secure: boolean; path: string } => ({
  httpOnly: true,
  sameSite: "lax",
  secure: originOf(platform.env, request).startsWith("https:"),
  path: "/",
});

export async function openSession(
  scope: Scope,
  call: OpenCall,
  actor: string,
  by: string,
  holder: Parameters<typeof issue>[2],
): Promise<void> {
  const session = await issue(scope, "session", holder);
  await audit(scope, actor, "session.opened", session.id, { by });
  scope.afterCommit(
    () =>
      void call.reply.setCookie(SESSION_COOKIE, session.secret, {
        ...cookieOptions(call),
        expires: new Date(session.expires_at!),
      }),
  );
}
