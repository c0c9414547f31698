// What the screens before sign-in share.
import { Container, Paper, PasswordInput, Stack, TextInput, type TextInputProps, Title } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import type { ReactNode } from "react";
import { navigate } from "wouter/use-browser-location";
import { queryClient } from "../api.ts";
import { Hint, TextLink } from "../components/page.tsx";
import { Brand } from "../shell/brand.tsx";

export function Doorway({ title, text, children }: { title: string; text?: string; children: ReactNode }): ReactNode {
  useDocumentTitle(`${title} · Lowtide`);
  return (
    <Container component="main" size={440} pt="10vh" pb="xl">
      <Stack align="center" mb="lg">
        <Brand />
      </Stack>
      <Paper withBorder p="xl">
        <Stack>
          <div>
            <Title order={1} size="h3">
              {title}
            </Title>
            {text && <Hint>{text}</Hint>}
          </div>
          {children}
        </Stack>
      </Paper>
    </Container>
  );
}

export function EmailField(properties: TextInputProps): ReactNode {
  return <TextInput label="Email" name="email" type="email" autoComplete="username" required {...properties} />;
}

export function PasswordField({
  label = "Password",
  name = "password",
  isNew,
}: {
  label?: string;
  name?: string;
  isNew?: boolean;
}): ReactNode {
  return (
    <PasswordInput
      label={label}
      name={name}
      required
      autoComplete={isNew ? "new-password" : "current-password"}
      {...(isNew && { description: "At least 8 characters.", minLength: 8 })}
    />
  );
}

export function BackToSignIn(): ReactNode {
  return (
    <Hint>
      <TextLink href="/">Back to sign in</TextLink>
    </Hint>
  );
}

/** A link's secret is in its fragment, which no server or proxy logs. */
export function linkToken(): string {
  return location.hash.slice(1);
}

/** Nothing that was loaded for another user stays. */
export function signedIn(): Promise<void> {
  return queryClient.resetQueries();
}

/** Loads the app afresh, so that nothing of this user stays in memory. It never resolves: the page is going. */
export function leaveApp(): Promise<never> {
  return new Promise(() => location.assign("/"));
}

/** Also takes a used link out of the browser's history. */
export function enterApp(): Promise<void> {
  const reloaded = signedIn();
  navigate("/", { replace: true });
  return reloaded;
}
