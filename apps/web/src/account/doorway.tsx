// What the screens before sign-in share.
import { Container, Paper, Stack, Title } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import type { ReactNode } from "react";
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
