import { Container } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Route, Switch } from "wouter";
import { SignIn } from "./account/sign-in.tsx";
import { trpc } from "./api.ts";
import { Failure } from "./components/states.tsx";
import { OPEN_ROUTES } from "./routes.ts";
import { SessionContext } from "./session.ts";
import { CrashGuard } from "./shell/crash-guard.tsx";
import { Shell } from "./shell/shell.tsx";

export function App(): ReactNode {
  const { data: session, error, refetch } = useQuery(trpc.auth.status.queryOptions());
  const [wasSignedIn, setWasSignedIn] = useState(false);
  if (session?.user && !wasSignedIn) setWasSignedIn(true);
  if (!session) {
    return (
      <Container component="main" size="xs" py="xl">
        <Failure error={error} onRetry={() => refetch()} />
      </Container>
    );
  }
  // Signing in keeps the address, so a link from a message or a share leads where it was meant to.
  return (
    <SessionContext value={session}>
      <CrashGuard>
        <Switch>
          {OPEN_ROUTES.map((route) => (
            <Route key={route.path} {...route} />
          ))}
          <Route>{session.user ? <Shell /> : <SignIn sessionEnded={wasSignedIn} />}</Route>
        </Switch>
      </CrashGuard>
    </SessionContext>
  );
}
