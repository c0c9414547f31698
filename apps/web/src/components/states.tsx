// What a screen shows in place of its content: loading, failed or empty.
import { Alert, Button, Skeleton, Stack, Text, ThemeIcon, VisuallyHidden } from "@mantine/core";
import { CircleAlert, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { httpStatusOf, messageOf } from "../errors.ts";

export function Loading({ height = 160 }: { height?: number }): ReactNode {
  return (
    <div role="status">
      <VisuallyHidden>Loading</VisuallyHidden>
      <Skeleton height={height} radius="lg" />
    </div>
  );
}

/** Nothing, unless there is an error. */
export function Failure({ error, onRetry }: { error: unknown; onRetry?(): void }): ReactNode {
  if (!error) return null;
  const isFinal = [403, 404].includes(httpStatusOf(error) ?? 0);
  return (
    <Alert color="red" icon={<CircleAlert />}>
      <Stack gap="xs" align="flex-start">
        {messageOf(error)}
        {onRetry && !isFinal && (
          <Button size="xs" variant="default" onClick={onRetry}>
            Try again
          </Button>
        )}
      </Stack>
    </Alert>
  );
}

interface LoadedProperties<Data> {
  query: { data: Data | undefined; error: unknown; refetch(): unknown };
  height?: number;
  children(data: Data): ReactNode;
}

/** Data that is on screen stays there when a refresh fails. The shell tells of a lost connection. */
export function Loaded<Data>({ query, height, children }: LoadedProperties<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <Failure error={query.error} onRetry={() => query.refetch()} /> : <Loading height={height} />;
}

interface EmptyProperties {
  icon: LucideIcon;
  title: string;
  text: string;
  children?: ReactNode;
}

export function Empty({ icon: Icon, title, text, children }: EmptyProperties): ReactNode {
  return (
    <Stack align="center" ta="center" gap="xs" py={48} px="md">
      <ThemeIcon variant="light" size={56} radius="xl">
        <Icon size={28} />
      </ThemeIcon>
      <Text fw={650} size="lg">
        {title}
      </Text>
      <Text c="dimmed" maw={420}>
        {text}
      </Text>
      {children}
    </Stack>
  );
}
