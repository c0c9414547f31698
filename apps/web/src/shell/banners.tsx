import { MINUTE } from "@lowtide/shared";
import { Alert, Stack } from "@mantine/core";
import { useLocalStorage } from "@mantine/hooks";
import { useQuery } from "@tanstack/react-query";
import { FlaskConical, ShieldAlert, WifiOff } from "lucide-react";
import type { ReactNode } from "react";
import { useSearchParams } from "wouter";
import { trpc } from "../api.ts";
import { Failure } from "../components/states.tsx";
import { messageOf } from "../errors.ts";
import { dateAndTime } from "../format.ts";
import { useSession } from "../session.ts";
import classes from "./shell.module.css";

/** What holds for every screen. */
export function Banners({ connectionError }: { connectionError: unknown }): ReactNode {
  const { demo } = useSession();
  return (
    <Stack gap="xs" mb="md" className={classes.banners}>
      {demo && (
        <Alert role="note" py="xs" icon={<FlaskConical />}>
          This is a demo. The shop and its prices are made up, and nothing is kept when you stop it. When the headphones
          fall to their target, an alert arrives in the Inbox.
        </Alert>
      )}
      <ProviderFailure />
      {Boolean(connectionError) && (
        <Alert color="yellow" py="xs" icon={<WifiOff />}>
          {messageOf(connectionError)} The prices shown may be out of date.
        </Alert>
      )}
      <BlockedShops />
    </Stack>
  );
}

/** A block can last for weeks, so each can be dismissed. Its watches still say that they cannot be checked. */
function BlockedShops(): ReactNode {
  const [dismissed, setDismissed] = useLocalStorage<string[]>({ key: "lowtide-dismissed-blocks", defaultValue: [] });
  const all = useQuery(trpc.schedule.blocked.queryOptions(undefined, { refetchInterval: MINUTE })).data?.items ?? [];
  const nameOf = ({ site, since }: (typeof all)[number]): string => `${site} ${since}`;
  const blocked = all.filter((block) => !dismissed.includes(nameOf(block)));
  const [first] = blocked;
  if (!first) return null;
  return (
    <Alert
      role="note"
      color="yellow"
      py="xs"
      icon={<ShieldAlert />}
      withCloseButton
      closeButtonLabel="Dismiss"
      onClose={() => setDismissed(all.map(nameOf))}
    >
      Checks are being refused by {new Intl.ListFormat("en").format(blocked.map(({ site }) => site))}
      {blocked.length === 1 ? `, since ${dateAndTime(first.since)}. ${first.detail}` : "."} Alerts from there will be
      late.
    </Alert>
  );
}

/** A failed sign-in through a provider comes back with its cause in the address. */
export function ProviderFailure(): ReactNode {
  const [parameters] = useSearchParams();
  const { oidcName } = useSession();
  const cause = parameters.get("error");
  return <Failure error={oidcName && cause && `Signing in with ${oidcName} failed: ${cause.slice(0, 300)}`} />;
}
