import { Button, Group, NativeSelect, Stack, TextInput } from "@mantine/core";
import { ArrowDownUp, Search, Tag } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { useSearchParams } from "wouter";
import { locale } from "../format.ts";
import { type Arrangement, FILTERS, SORTS, type WatchRow } from "./arrange.ts";

type Change = (name: keyof Arrangement, value: string) => void;

const isKeyOf = <Choices extends object>(choices: Choices, key: string): key is keyof Choices & string =>
  Object.hasOwn(choices, key);

/** It lives in the address, so that going back to the list finds it as it was left. */
export function useArrangement(): [Arrangement, Change] {
  const [parameters, setParameters] = useSearchParams();
  const arrangement = useMemo((): Arrangement => {
    const { search = "", tag = "", filter = "", sort = "" } = Object.fromEntries(parameters);
    return {
      search,
      tag,
      filter: isKeyOf(FILTERS, filter) ? filter : "all",
      sort: isKeyOf(SORTS, sort) ? sort : "closest",
    };
  }, [parameters]);
  const change: Change = (name, value) => {
    const next = Object.entries({ ...Object.fromEntries(parameters), [name]: value });
    setParameters(
      next.filter(([, text]) => text),
      { replace: true },
    );
  };
  return [arrangement, change];
}

interface ControlProperties {
  rows: WatchRow[];
  tags: string[];
  arrangement: Arrangement;
  onChange: Change;
}

export function ListControls({ rows, tags, arrangement, onChange }: ControlProperties): ReactNode {
  const filters = useMemo(
    () =>
      Object.entries(FILTERS).map(([name, { label, keeps }]) => ({ name, label, count: rows.filter(keeps).length })),
    [rows],
  );
  return (
    <Stack gap="xs">
      <Group gap="xs">
        <TextInput
          type="search"
          aria-label="Search your watches"
          placeholder="Search"
          leftSection={<Search size={16} />}
          flex="4 1 260px"
          value={arrangement.search}
          onChange={(event) => onChange("search", event.currentTarget.value)}
        />
        {tags.length > 0 && (
          <NativeSelect
            aria-label="Show a tag"
            leftSection={<Tag size={16} />}
            flex="1 1 120px"
            data={[{ value: "", label: "All tags" }, ...tags]}
            value={arrangement.tag}
            onChange={(event) => onChange("tag", event.currentTarget.value)}
          />
        )}
        <NativeSelect
          aria-label="Sort by"
          leftSection={<ArrowDownUp size={16} />}
          flex="1 1 190px"
          data={Object.entries(SORTS).map(([value, { label }]) => ({ value, label }))}
          value={arrangement.sort}
          onChange={(event) => onChange("sort", event.currentTarget.value)}
        />
      </Group>
      <Group gap={6} wrap="nowrap" p={4} m={-4} style={{ overflowX: "auto", scrollbarWidth: "none" }}>
        {filters
          .filter(({ name, count }) => count > 0 || name === arrangement.filter)
          .map(({ name, label, count }) => (
            <Button
              key={name}
              size="xs"
              radius="xl"
              flex="none"
              variant={name === arrangement.filter ? "filled" : "default"}
              aria-pressed={name === arrangement.filter}
              onClick={() => onChange("filter", name)}
            >
              {label} · {count.toLocaleString(locale)}
            </Button>
          ))}
      </Group>
    </Stack>
  );
}
