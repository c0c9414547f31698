import { Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import classes from "./rows.module.css";

/** A short list of things with buttons beside each, such as channels or devices. */
export function Rows({ children }: { children: ReactNode }): ReactNode {
  return <ul className={classes.rows}>{children}</ul>;
}

interface RowProperties {
  picture?: ReactNode;
  title: ReactNode;
  badge?: ReactNode;
  detail?: ReactNode;
  children?: ReactNode;
}

export function Row({ picture, title, badge, detail, children }: RowProperties): ReactNode {
  return (
    <li className={classes.row}>
      {picture}
      <div className={classes.words}>
        <Group gap="2px 8px">
          <Text fw={550} miw={0}>
            {title}
          </Text>
          {badge}
        </Group>
        <Text size="sm" c="dimmed" component="div">
          {detail}
        </Text>
      </div>
      {children && (
        <Group gap={6} ml="auto">
          {children}
        </Group>
      )}
    </li>
  );
}
