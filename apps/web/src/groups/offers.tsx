import { GAP_NAMES, listingPath } from "@lowtide/shared";
import { Badge, Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { Outputs } from "../api.ts";
import { Hint, TextLink } from "../components/page.tsx";
import { Row, Rows } from "../components/rows.tsx";
import { date, money } from "../format.ts";
import { titleOf } from "../watches/status.ts";

export type Comparison = Outputs["groups"]["get"];
export type Member = Comparison["members"][number];

/** A shop's name. Two listings of one shop are numbered, in the group's own order. */
export function shopName({ listingIds, members }: Comparison, { listing }: Member): string {
  const twins = listingIds.filter((id) =>
    members.some((one) => one.listing.id === id && one.listing.site === listing.site),
  );
  return twins.length > 1 ? `${listing.site} (${twins.indexOf(listing.id) + 1})` : listing.site;
}

export function Offers({ group, action }: { group: Comparison; action?(member: Member): ReactNode }): ReactNode {
  const { members, currency, ratesDate } = group;
  const isEstimated = members.some(({ estimate, comparedMinor }) => estimate && comparedMinor !== null);
  return (
    <>
      <Rows>
        {members.map((member) => (
          <Row
            key={member.listing.id}
            title={<TextLink href={listingPath(member.listing.id)}>{shopName(group, member)}</TextLink>}
            badge={
              member.cheapest && (
                <Badge color="green">{isEstimated ? "Cheapest, by estimate" : "Cheapest in stock"}</Badge>
              )
            }
            detail={
              <Text inherit lineClamp={2}>
                {titleOf(member.listing)}
              </Text>
            }
          >
            <div style={{ textAlign: "right" }}>
              <Text fw={600}>
                {member.priceMinor === null ? absence(member) : money(member.priceMinor, member.listing.currency)}
              </Text>
              {member.priceMinor !== null && member.listing.currency !== currency && (
                <Hint>
                  {member.estimate
                    ? `≈ ${money(member.comparedMinor, currency)}, an estimate`
                    : "No exchange rate: not ranked"}
                </Hint>
              )}
            </div>
            {action?.(member)}
          </Row>
        ))}
      </Rows>
      <Hint>
        New offers, without shipping.
        {ratesDate &&
          members.some(({ estimate }) => estimate) &&
          ` Estimates use the European Central Bank's rates of ${date(`${ratesDate}T12:00`)}, with no fee or duty.`}
      </Hint>
    </>
  );
}

function absence({ listing: { offers, lastCheckedAt } }: Member): string {
  return GAP_NAMES[offers.new?.gap ?? (lastCheckedAt ? "no_offer" : "unchecked")];
}
