import { Button, Group } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { Section } from "../components/page.tsx";

export function YourData(): ReactNode {
  return (
    <Section
      title="Import and export"
      description="JSON holds your watches, groups, settings, alerts and private history, and imports again on any Lowtide. CSV holds your watches, for a spreadsheet. Neither holds a password, a token or a channel's address."
    >
      <Group gap="xs">
        <Button component={Link} href="/import" variant="default">
          Import
        </Button>
        {["json", "csv"].map((ending) => (
          <Button key={ending} component="a" href={`/api/v1/export.${ending}`} download variant="default">
            Export {ending.toUpperCase()}
          </Button>
        ))}
      </Group>
    </Section>
  );
}
