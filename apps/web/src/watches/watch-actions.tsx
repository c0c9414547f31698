import { DAY } from "@lowtide/shared";
import { ActionIcon, Menu } from "@mantine/core";
import { AlarmClock, Ellipsis, ExternalLink, Pause, Play, ShoppingBag, Star, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import type { Inputs, Listing, Watch } from "../api.ts";
import { actOnWatches, useEditWatch } from "./changes.ts";
import { titleOf } from "./status.ts";

const SNOOZES = { "a day": DAY, "a week": 7 * DAY, "a month": 30 * DAY };

export function WatchActions({ watch, listing }: { watch: Watch; listing: Listing }): ReactNode {
  const editWatch = useEditWatch();
  const edit = (changes: Omit<Inputs["watches"]["edit"], "id">): void => editWatch({ id: watch.id, ...changes });
  const { favourite, paused } = watch;
  return (
    <>
      <ActionIcon
        variant="subtle"
        color="gray"
        size={32}
        aria-label={`Favourite: ${titleOf(listing)}`}
        aria-pressed={favourite}
        onClick={() => edit({ favourite: !favourite })}
      >
        <Star size={17} strokeWidth={1.6} {...(favourite && { fill: "#fab005", stroke: "#e08e00" })} />
      </ActionIcon>
      <Menu position="bottom-end" shadow="md" withInitialFocusPlaceholder={false}>
        <Menu.Target>
          <ActionIcon variant="subtle" color="gray" size={32} aria-label={`Actions for ${titleOf(listing)}`}>
            <Ellipsis size={18} />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item
            component="a"
            href={listing.url}
            target="_blank"
            rel="noreferrer"
            leftSection={<ExternalLink size={16} />}
          >
            Open the shop
          </Menu.Item>
          <Menu.Item
            leftSection={paused ? <Play size={16} /> : <Pause size={16} />}
            onClick={() => edit({ paused: !paused })}
          >
            {paused ? "Resume" : "Pause"}
          </Menu.Item>
          {Object.entries(SNOOZES).map(([name, length]) => (
            <Menu.Item
              key={name}
              leftSection={<AlarmClock size={16} />}
              onClick={() => edit({ snoozedUntil: new Date(Date.now() + length).toISOString() })}
            >
              Snooze for {name}
            </Menu.Item>
          ))}
          {!watch.boughtAt && (
            <Menu.Item leftSection={<ShoppingBag size={16} />} onClick={() => edit({ bought: true })}>
              I bought it
            </Menu.Item>
          )}
          <Menu.Item
            c="red"
            leftSection={<Trash2 size={16} />}
            onClick={() => actOnWatches({ ids: [watch.id], action: "delete" })}
          >
            Delete
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
    </>
  );
}
