import { ApiError, dataOf, type Schemas } from "@formwright/client/client";
import { personOf } from "@formwright/contracts/preconditions";
import { useQuery, useQueryClient } from "@tanstack/react-query";
import { Component, lazy, type ReactNode, Suspense } from "react";
import { Redirect, Route, Router, Switch, useLocation } from "wouter";
import { actAs, api } from "./common/api.ts";
import { Fault, Loaded, Nothing, Waiting } from "./common/feedback.tsx";
import { keepFor } from "./common/kept.ts";
import { t } from "./common/language.ts";
import { DeliveriesScreen } from "./delivery/deliveries-screen.tsx";
import { DraftScreen } from "./delivery/draft-screen.tsx";
import { InboxScreen } from "./inbox/inbox-screen.tsx";
import { IntakeScreen } from "./intake/intake-screen.tsx";
import { ReviewScreen } from "./review/review-screen.tsx";
import { DRAFT_SCOPES, SessionContext, useSession } from "./session/session.ts";
import { SignInScreen } from "./session/sign-in.tsx";
import { Shell } from "./shell.tsx";

const AdminScreen = lazy(() => import("./admin/admin-screen.tsx"));

const HOMES = [
  ["intake", "/"],
  ["review", "/inbox?view=review"],
  ["deliver", "/inbox?status=approved"],
  ["admin", "/admin/forms"],
] as const;
const NO_SCOPE = t("You have no rights here yet. Ask an admin.", "你还没有任何权限，请联系管理员。");

/** Keeps a broken screen, or one whose code an upgrade has replaced, from leaving a blank page. */
class Guard extends Component<{ children: ReactNode }, { isBroken: boolean }> {
  override state = { isBroken: false };
  static getDerivedStateFromError = (): { isBroken: boolean } => ({ isBroken: true });

  override render(): ReactNode {
    if (!this.state.isBroken) return this.props.children;
    return (
      <div className="screen">
        <Fault error={{ code: "broken_screen" }} retry={() => location.reload()} />
      </div>
    );
  }
}

function Screens(): ReactNode {
  const [path] = useLocation();
  const { scopes } = useSession();
  const can = (scope: Schemas["Scope"]): boolean => scopes.includes(scope);
  const [seesDrafts, home] = [DRAFT_SCOPES.some(can), HOMES.find(([scope]) => can(scope))?.[1]];
  return (
    <Guard key={path.startsWith("/admin") ? "admin" : path}>
      <Suspense fallback={<Waiting />}>
        <Switch>
          {can("intake") && <Route path="/" component={IntakeScreen} />}
          {seesDrafts && <Route path="/inbox" component={InboxScreen} />}
          {can("intake") && <Route path="/runs/:run">{({ run }) => <ReviewScreen run={run} />}</Route>}
          {seesDrafts && (
            <Route path="/drafts/:draft">
              {({ draft }) => (can("review") ? <ReviewScreen draft={draft} /> : <DraftScreen id={draft} />)}
            </Route>
          )}
          {can("deliver") && <Route path="/deliveries" component={DeliveriesScreen} />}
          {can("admin") && <Route path="/admin/*?" component={AdminScreen} />}
          {home ? <Redirect to={home} replace /> : <Nothing>{NO_SCOPE}</Nothing>}
        </Switch>
      </Suspense>
    </Guard>
  );
}

export const isSignedOut = (error: unknown): boolean => error instanceof ApiError && error.status === 401;

async function fetchSession(): Promise<Schemas["Me"] | null> {
  try {
    const session = await dataOf(api.GET("/v1/me"));
    actAs(personOf(session));
    keepFor(personOf(session));
    return session;
  } catch (error) {
    if (isSignedOut(error)) return null;
    throw error;
  }
}

export function App({ linkFault }: { linkFault: unknown }): ReactNode {
  const queries = useQueryClient();
  const me = useQuery({ queryKey: ["me"], queryFn: fetchSession });
  const startAfresh = (): Promise<void> => {
    actAs(undefined);
    return queries.resetQueries();
  };
  // The address stays as it is, so signing in again leads back to the same screen.
  if (me.data === null) return <SignInScreen linkFault={linkFault} onSignedIn={startAfresh} />;
  return (
    <Loaded query={me}>
      {(session) => (
        <SessionContext value={session}>
          <Router base="/app">
            <Shell>
              <Screens />
            </Shell>
          </Router>
        </SessionContext>
      )}
    </Loaded>
  );
}
