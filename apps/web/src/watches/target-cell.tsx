import { Popover, TextInput } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { trpc } from "../api.ts";
import { Form } from "../components/form.tsx";
import { money, percent, typedAmount } from "../format.ts";
import type { ListedWatch, WatchRow } from "./arrange.ts";
import { showEdit } from "./changes.ts";
import { describeAwaited } from "./describe-rule.ts";
import classes from "./list.module.css";

/** The target, how far off it is, and editing it in place. */
export function TargetCell({ row: { watch, title, distance } }: { row: WatchRow }): ReactNode {
  const [editing, setEditing] = useState(false);
  const { currency } = watch.listing;
  const shown = describeTarget(watch);
  if (watch.kind === "restock" || !currency) return <div className={classes.target}>{shown}</div>;
  return (
    <div className={classes.target}>
      <Popover opened={editing} onChange={setEditing} trapFocus returnFocus shadow="md" width={250}>
        <Popover.Target>
          <button
            type="button"
            className={classes.editable}
            aria-label={`Target ${shown}. Change it for ${title}`}
            onClick={() => setEditing(!editing)}
          >
            <span className={classes.onPhone}>Target </span>
            {shown}
          </button>
        </Popover.Target>
        <Popover.Dropdown>
          <TargetForm watch={watch} currency={currency} onDone={() => setEditing(false)} />
        </Popover.Dropdown>
      </Popover>
      {distance !== null && distance > 0 && (
        <span className={classes.small}>{percent(Math.max(0.01, distance))} to go</span>
      )}
    </div>
  );
}

function describeTarget({ kind, targetMinor, percent: drop, awaited, listing }: ListedWatch): string {
  if (kind === "restock") return "Stock alert";
  if (targetMinor) return money(targetMinor, listing.currency);
  if (kind === "under") return awaited?.target && !awaited.problem ? describeAwaited(awaited) : "Not set yet";
  return drop ? `${percent(drop / 100)} off` : "A new low";
}

function TargetForm({ watch, currency, onDone }: { watch: ListedWatch; currency: string; onDone(): void }): ReactNode {
  const edit = useMutation(trpc.watches.edit.mutationOptions({ onSuccess: showEdit }));
  return (
    <Form
      status={edit}
      submit="Save"
      onSubmit={(field) => edit.mutate({ id: watch.id, kind: "under", target: field("target") }, { onSuccess: onDone })}
    >
      <TextInput
        label={`Target price in ${currency}`}
        description={watch.kind !== "under" && "Saving makes this a fixed target."}
        name="target"
        inputMode="decimal"
        autoComplete="off"
        defaultValue={watch.targetMinor ? typedAmount(watch.targetMinor, currency) : ""}
        onFocus={(event) => event.currentTarget.select()}
      />
    </Form>
  );
}
