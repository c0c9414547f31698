import { Box, Button, Group, Paper, VisuallyHidden } from "@mantine/core";
import { Plus, SearchX, Store, Waves } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { Link } from "wouter";
import { onDemand } from "../components/on-demand.tsx";
import { Page, TextLink } from "../components/page.tsx";
import { Empty, Loaded } from "../components/states.tsx";
import { counted } from "../format.ts";
import { filterRows, sortRows, tagsOf, type WatchRow } from "./arrange.ts";
import { ListControls, useArrangement } from "./list-controls.tsx";
import { useWatchRows } from "./queries.ts";
import { WatchList } from "./watch-list.tsx";

const BulkBar = onDemand(async () => (await import("./bulk-bar.tsx")).default);

export function WatchListPage(): ReactNode {
  const query = useWatchRows();
  const add = (
    <Button component={Link} href="/add" leftSection={<Plus size={18} />}>
      Add a product
    </Button>
  );
  const actions = (
    <Group gap="xs">
      <Button component={Link} href="/groups" variant="default" px="xs" aria-label="Compare shops">
        <Store size={18} />
        <Box component="span" visibleFrom="xs" ml="xs">
          Compare shops
        </Box>
      </Button>
      {add}
    </Group>
  );
  return (
    <Page title="Watches" actions={Boolean(query.data?.length) && actions}>
      <Loaded query={query} height={360}>
        {(rows) =>
          rows.length > 0 ? (
            <Watches rows={rows} />
          ) : (
            <Paper withBorder>
              <Empty
                icon={Waves}
                title="Nothing is watched yet"
                text="Paste a link from any shop and name your price. Lowtide tells you once, when it gets there."
              >
                {add}
                <TextLink href="/import">Import from a file or another tracker</TextLink>
              </Empty>
            </Paper>
          )
        }
      </Loaded>
    </Page>
  );
}

function Watches({ rows }: { rows: WatchRow[] }): ReactNode {
  const [arrangement, change] = useArrangement();
  const [selected, setSelected] = useState<ReadonlySet<string>>(new Set());
  const tags = useMemo(() => tagsOf(rows.map(({ watch }) => watch)), [rows]);
  // Sorted apart, so that typing a search does not sort again.
  const sorted = useMemo(() => sortRows(rows, arrangement.sort), [rows, arrangement.sort]);
  const shown = useMemo(() => filterRows(sorted, arrangement), [sorted, arrangement]);
  // A bulk action never reaches a watch that the filter hides.
  const ids = shown.map(({ watch }) => watch.id).filter((id) => selected.has(id));

  function select(changed: string[], isSelected: boolean): void {
    const others = new Set(selected);
    for (const id of changed) others.delete(id);
    setSelected(isSelected ? new Set([...others, ...changed]) : others);
  }

  return (
    <>
      <ListControls rows={rows} tags={tags} arrangement={arrangement} onChange={change} />
      <VisuallyHidden role="status">{counted(shown.length, "watch", "watches")} shown</VisuallyHidden>
      {shown.length > 0 ? (
        <WatchList rows={shown} selected={selected} onSelect={select} />
      ) : (
        <Empty icon={SearchX} title="No watch matches" text="Try other words, or another filter.">
          <Button component={Link} href="/" variant="default">
            Show all
          </Button>
        </Empty>
      )}
      {ids.length > 0 && <BulkBar ids={ids} knownTags={tags} onDone={() => setSelected(new Set())} />}
    </>
  );
}
