import { Paper } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { Store } from "lucide-react";
import type { ReactNode } from "react";
import { trpc } from "../api.ts";
import { Page, Section, TextLink } from "../components/page.tsx";
import { Row, Rows } from "../components/rows.tsx";
import { Empty, Loaded } from "../components/states.tsx";
import { Suggestions, sitesOf } from "./suggestions.tsx";

export default function GroupsPage(): ReactNode {
  const groups = useQuery(trpc.groups.list.queryOptions());
  const { data: suggested } = useQuery(trpc.groups.suggestions.queryOptions());
  return (
    <Page title="Compare shops" narrow>
      {suggested && suggested.items.length > 0 && (
        <Section title="Suggested" description="You watch these at more than one shop.">
          <Suggestions items={suggested.items} />
        </Section>
      )}
      <Loaded query={groups}>
        {({ items }) =>
          items.length > 0 ? (
            <Section title="Your groups">
              <Rows>
                {items.map(({ id, name, listingIds }) => (
                  <Row
                    key={id}
                    title={<TextLink href={`/groups/${id}`}>{name}</TextLink>}
                    detail={sitesOf(listingIds)}
                  />
                ))}
              </Rows>
            </Section>
          ) : (
            <Paper withBorder>
              <Empty
                icon={Store}
                title="No groups yet"
                text="A group shows where one product is cheapest. Choose “Add a shop” on a product's page, or select several watches and choose “Group”."
              />
            </Paper>
          )
        }
      </Loaded>
    </Page>
  );
}
