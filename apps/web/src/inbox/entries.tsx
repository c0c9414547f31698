import { listingPath, SERIES_NAMES } from "@lowtide/shared";
import { Anchor, Badge, Button, Text, ThemeIcon } from "@mantine/core";
import { ExternalLink, Info } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { client, type Outputs } from "../api.ts";
import { Picture } from "../components/picture.tsx";
import { Row } from "../components/rows.tsx";
import { Time } from "../components/time.tsx";
import { money } from "../format.ts";

type Alert = Outputs["alerts"]["list"]["items"][number];
type Notice = Outputs["inbox"]["notices"]["items"][number];

const ENDED = "Ended before we could tell you";
const WITHDRAWALS: Record<NonNullable<Alert["withdrawnFor"]>, string> = {
  paused: `${ENDED}: the watch was paused.`,
  deleted: `${ENDED}: the watch was deleted.`,
  out_of_stock: `${ENDED}: it sold out.`,
  no_offer: `${ENDED}: the offer was taken down.`,
  not_met: `${ENDED}: the price no longer met your target.`,
  already_told: "Not sent: you had been told already, and only a reading since struck out made it look new.",
};

/** Opening the inbox marks all as seen. What was new then stays marked until the user leaves. */
function NewBadge({ seen }: { seen: boolean }): ReactNode {
  const [wasSeen] = useState(seen);
  return !wasSeen && <Badge variant="filled">New</Badge>;
}

function Title({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <Anchor component={Link} href={href} c="inherit" inherit lineClamp={2}>
      {children}
    </Anchor>
  );
}

export function AlertEntry({ alert }: { alert: Alert }): ReactNode {
  const { listingId, series, currency, previousMinor, targetMinor, withdrawnFor, undelivered } = alert;
  const facts = [
    targetMinor === null && "back in stock",
    previousMinor !== null && previousMinor > alert.priceMinor && `was ${money(previousMinor, currency)}`,
    targetMinor !== null && `target ${money(targetMinor, currency)}`,
    series !== "new" && SERIES_NAMES[series],
  ];
  // It only has the listing checked sooner, so a failure is not worth a message.
  const noteOpening = (): unknown => client.schedule.alertOpened.mutate({ listingId }).catch(() => undefined);
  return (
    <Row
      picture={<Picture url={alert.imageUrl} size={52} />}
      title={<Title href={listingPath(listingId, series)}>{alert.title ?? listingId}</Title>}
      badge={<NewBadge seen={alert.seen} />}
      detail={
        <>
          <Text span fw={700} size="md" c={withdrawnFor ? "dimmed" : "green"}>
            {money(alert.priceMinor, currency)}
          </Text>{" "}
          {facts.filter(Boolean).join(" · ")} · <Time at={alert.createdAt} />
          {withdrawnFor && <div>{WITHDRAWALS[withdrawnFor]}</div>}
          {alert.status === "pending" && <div>Waiting to be sent.</div>}
          {undelivered.length > 0 && (
            <Text component="div" inherit c="red">
              <b>This alert did not reach you.</b>
              {undelivered.map(({ channelId, channel, reason }) => (
                <div key={channelId}>
                  {channel}: {reason}
                </div>
              ))}
            </Text>
          )}
        </>
      }
    >
      {alert.url && !withdrawnFor && (
        <Button
          component="a"
          href={alert.url}
          target="_blank"
          rel="noreferrer"
          size="xs"
          variant="light"
          rightSection={<ExternalLink size={14} />}
          onClick={noteOpening}
        >
          Open the shop
        </Button>
      )}
    </Row>
  );
}

export function NoticeEntry({ notice: { title, text, listingId, createdAt, seen } }: { notice: Notice }): ReactNode {
  return (
    <Row
      picture={
        <ThemeIcon size={52} variant="light" color="gray">
          <Info />
        </ThemeIcon>
      }
      title={listingId ? <Title href={listingPath(listingId)}>{title}</Title> : title}
      badge={<NewBadge seen={seen} />}
      detail={
        <>
          {text} · <Time at={createdAt} />
        </>
      }
    />
  );
}
