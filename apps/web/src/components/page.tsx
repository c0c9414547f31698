import { Anchor, Group, Paper, Stack, Text, Title } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import { type ReactNode, useId } from "react";
import { Link } from "wouter";

interface Headed {
  title: string;
  actions?: ReactNode;
  children?: ReactNode;
}

/** A screen: it names the tab, and has the one top heading. */
export function Page({ title, actions, narrow, children }: Headed & { narrow?: boolean }): ReactNode {
  useDocumentTitle(`${title} · Lowtide`);
  return (
    <Stack maw={narrow ? 760 : undefined} mx="auto">
      <Group justify="space-between">
        <Title order={1}>{title}</Title>
        {actions}
      </Group>
      {children}
    </Stack>
  );
}

/** A titled card on a screen. */
export function Section({ title, description, actions, children }: Headed & { description?: ReactNode }): ReactNode {
  const id = useId();
  return (
    <Paper component="section" aria-labelledby={id} withBorder p={{ base: "md", sm: "lg" }}>
      <Stack gap="sm">
        <div>
          <Group justify="space-between" gap="xs">
            <Title order={2} id={id}>
              {title}
            </Title>
            {actions}
          </Group>
          {description && <Hint>{description}</Hint>}
        </div>
        {children}
      </Stack>
    </Paper>
  );
}

export function Hint({ children }: { children: ReactNode }): ReactNode {
  return (
    <Text size="sm" c="dimmed">
      {children}
    </Text>
  );
}

/** A link to another screen, within text. */
export function TextLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <Anchor component={Link} href={href} underline="always" inherit>
      {children}
    </Anchor>
  );
}
