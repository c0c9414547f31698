import { Group } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { LIVE, type Listing, trpc } from "../api.ts";
import { Section, TextLink } from "../components/page.tsx";
import { Loaded } from "../components/states.tsx";
import { titleOf } from "../watches/status.ts";
import { AddShop } from "./add-shop.tsx";
import { Offers } from "./offers.tsx";
import { Suggestions } from "./suggestions.tsx";

/** For a product's page. */
export function OtherShops({ listing }: { listing: Listing }): ReactNode {
  const holdsIt = ({ listingIds }: { listingIds: string[] }): boolean => listingIds.includes(listing.id);
  const { data: groups } = useQuery(trpc.groups.list.queryOptions());
  const { data: suggested } = useQuery(
    trpc.groups.suggestions.queryOptions(undefined, { enabled: Boolean(listing.gtin) }),
  );
  if (!groups) return null;
  const group = groups.items.find(holdsIt);
  const suggestions = suggested?.items.filter((item) => holdsIt(item) || item.groupId === group?.id) ?? [];
  return (
    <Section
      title="At other shops"
      description={!group && "Add the same product at another shop, to see where it is cheapest."}
      actions={group && <TextLink href={`/groups/${group.id}`}>Compare on one chart</TextLink>}
    >
      {group && <GroupOffers id={group.id} />}
      {suggestions.length > 0 && <Suggestions items={suggestions} />}
      <Group>
        <AddShop group={group ?? { name: titleOf(listing), listingIds: [listing.id] }} />
      </Group>
    </Section>
  );
}

function GroupOffers({ id }: { id: string }): ReactNode {
  const query = useQuery(trpc.groups.get.queryOptions({ id }, { refetchInterval: LIVE }));
  return <Loaded query={query}>{(group) => <Offers group={group} />}</Loaded>;
}
