import { Autocomplete, Button, CloseButton, Group, Paper, Popover, Text } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Form } from "../components/form.tsx";
import { locale } from "../format.ts";
import { GroupButton } from "../groups/group-button.tsx";
import { actOnWatches } from "./changes.ts";
import classes from "./list.module.css";

const ACTIONS = { pause: "Pause", resume: "Resume", delete: "Delete" } as const;

interface BulkBarProperties {
  ids: string[];
  knownTags: string[];
  onDone(): void;
}

export default function BulkBar({ ids, knownTags, onDone }: BulkBarProperties): ReactNode {
  const [tag, setTag] = useState("");
  const act = useMutation({ mutationFn: actOnWatches, onSuccess: onDone });
  const tags = [tag.trim()];
  return (
    <Paper component="section" aria-label="Selected watches" withBorder shadow="lg" p="xs" className={classes.bulk}>
      <Group gap={6}>
        <Group gap={4} mr="auto">
          <CloseButton aria-label="Clear the selection" onClick={onDone} />
          <Text fw={600} size="sm">
            {ids.length.toLocaleString(locale)} selected
          </Text>
        </Group>
        <Group gap={6}>
          <Popover trapFocus returnFocus shadow="md" position="top">
            <Popover.Target>
              <Button variant="default" size="xs" px="xs">
                Tag
              </Button>
            </Popover.Target>
            <Popover.Dropdown>
              <Form
                status={act}
                submit="Add tag"
                onSubmit={() => act.mutate({ ids, action: "tag", tags })}
                beside={
                  <Button variant="default" disabled={!tag} onClick={() => act.mutate({ ids, action: "untag", tags })}>
                    Remove tag
                  </Button>
                }
              >
                <Autocomplete
                  label="Tag"
                  required
                  maxLength={40}
                  data={knownTags}
                  value={tag}
                  onChange={setTag}
                  comboboxProps={{ withinPortal: false, position: "top" }}
                />
              </Form>
            </Popover.Dropdown>
          </Popover>
          {ids.length > 1 && <GroupButton watchIds={ids} />}
          {(["pause", "resume", "delete"] as const).map((action) => (
            <Button
              key={action}
              size="xs"
              px="xs"
              variant={action === "delete" ? "light" : "default"}
              color="red"
              loading={act.isPending && act.variables.action === action}
              onClick={() => act.mutate({ ids, action })}
            >
              {ACTIONS[action]}
            </Button>
          ))}
        </Group>
      </Group>
    </Paper>
  );
}
