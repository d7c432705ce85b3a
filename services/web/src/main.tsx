import "./no-eval.ts";
import "@mantine/core/styles.layer.css";
import "@mantine/dropzone/styles.layer.css";
import "@mantine/notifications/styles.layer.css";
import "./theme.css";
import { ApiError } from "@formwright/client/client";
import { MantineProvider } from "@mantine/core";
import { Notifications } from "@mantine/notifications";
import { MutationCache, QueryCache, QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { createRoot } from "react-dom/client";
import { App, isSignedOut } from "./app.tsx";
import { isGone } from "./common/faults.ts";
import { complain } from "./common/feedback.tsx";
import { language } from "./common/language.ts";
import { onAlert } from "./common/other-tabs.ts";
import { signIn } from "./session/sign-in.tsx";
import { theme } from "./theme.ts";

const MAX_RETRIES = 3;
const isPassing = (error: unknown): boolean =>
  !(error instanceof ApiError) || error.status >= 500 || error.status === 429;

const noteSignOut = (error: unknown): void => void (isSignedOut(error) && queries.setQueryData(["me"], null));
const queries: QueryClient = new QueryClient({
  defaultOptions: {
    queries: {
      networkMode: "always",
      refetchOnReconnect: true,
      retry: (count, error) => count < MAX_RETRIES && isPassing(error),
    },
    // An act must fail now, and not be carried out whenever the network is back.
    mutations: { networkMode: "always" },
  },
  queryCache: new QueryCache({
    onError(error, query) {
      noteSignOut(error);
      // What was deleted or taken away must not stay on show, as it does through an outage.
      if (isGone(error)) query.setState({ data: undefined });
    },
  }),
  mutationCache: new MutationCache({
    onError(error, _variables, _result, mutation) {
      noteSignOut(error);
      if (isGone(error)) void queries.invalidateQueries();
      if (!mutation.meta?.showsOwnFault) complain(error);
    },
  }),
});
onAlert(() => queries.invalidateQueries());

/** A link's token is in the fragment, which no server or log sees. It is taken out of the history at once. */
async function followLink(): Promise<unknown> {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!token) return null;
  history.replaceState(null, "", "/app/");
  return signIn(token).then(
    () => null,
    (error: unknown) => error,
  );
}

document.documentElement.lang = language;
createRoot(document.getElementById("root")!).render(
  <MantineProvider theme={theme} forceColorScheme="light" withCssVariables={false} withGlobalClasses={false}>
    <QueryClientProvider client={queries}>
      <App linkFault={await followLink()} />
      <Notifications position="bottom-left" limit={3} />
    </QueryClientProvider>
  </MantineProvider>,
);
