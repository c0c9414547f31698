import { Button, Group } from "@mantine/core";
import type { ComponentType, ReactNode } from "react";
import { Link, Redirect, useLocation } from "wouter";
import { Page } from "./page.tsx";

/** A column of sections. */
export interface Tab {
  path: string;
  label: string;
  sections: Record<string, ComponentType>;
}

export function TabbedPage({ title, tabs }: { title: string; tabs: Tab[] }): ReactNode {
  const [path] = useLocation();
  const current = tabs.find((tab) => tab.path === path);
  if (!current) return <Redirect to={tabs[0]?.path ?? "/"} replace />;
  const links = (
    <Group component="nav" aria-label={title} gap={6}>
      {tabs.map((tab) => (
        <Button
          key={tab.path}
          component={Link}
          href={tab.path}
          size="xs"
          radius="xl"
          px={12}
          variant={tab === current ? "filled" : "default"}
          aria-current={tab === current ? "page" : undefined}
        >
          {tab.label}
        </Button>
      ))}
    </Group>
  );
  return (
    <Page title={title} actions={links} narrow>
      {Object.entries(current.sections).map(([name, Part]) => (
        <Part key={name} />
      ))}
    </Page>
  );
}
