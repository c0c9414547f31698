import { Button, Group } from "@mantine/core";
import type { ComponentType, ReactNode } from "react";
import { Link, Redirect, useLocation } from "wouter";
import { Page } from "../components/page.tsx";
import { Account, DeleteAccount } from "./account.tsx";
import { Channels } from "./channels.tsx";
import { Credentials } from "./credentials.tsx";
import { DefaultRule } from "./default-rule.tsx";
import { Deliveries } from "./deliveries.tsx";
import { Timing } from "./timing.tsx";

/** Each tab is a column of sections. */
const TABS: { path: string; label: string; sections: Record<string, ComponentType> }[] = [
  { path: "/settings", label: "Alerts", sections: { Channels, Timing, DefaultRule, Deliveries } },
  { path: "/settings/account", label: "Account", sections: { Account, Credentials, DeleteAccount } },
];

export default function SettingsPage(): ReactNode {
  const [path] = useLocation();
  const current = TABS.find((tab) => tab.path === path);
  if (!current) return <Redirect to="/settings" replace />;
  const tabs = (
    <Group component="nav" aria-label="Settings" gap={6}>
      {TABS.map((tab) => (
        <Button
          key={tab.path}
          component={Link}
          href={tab.path}
          size="xs"
          radius="xl"
          variant={tab === current ? "filled" : "default"}
          aria-current={tab === current ? "page" : undefined}
        >
          {tab.label}
        </Button>
      ))}
    </Group>
  );
  return (
    <Page title="Settings" actions={tabs} narrow>
      {Object.entries(current.sections).map(([name, Part]) => (
        <Part key={name} />
      ))}
    </Page>
  );
}
