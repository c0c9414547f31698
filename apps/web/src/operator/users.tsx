import type { Role } from "@lowtide/shared";
import { Badge, Button, NativeSelect, TextInput } from "@mantine/core";
import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { type Outputs, trpc, useAction } from "../api.ts";
import { ConfirmButton } from "../components/confirm-button.tsx";
import { Hint, Section } from "../components/page.tsx";
import { Row, Rows } from "../components/rows.tsx";
import { Secret } from "../components/secret.tsx";
import { Loaded } from "../components/states.tsx";
import { toast } from "../components/toasts.tsx";
import { date } from "../format.ts";
import { useMe } from "../session.ts";
import { ROLE_NAMES, ROLE_OPTIONS } from "./roles.ts";

type User = Outputs["users"]["list"]["items"][number];

const PAGE_SIZE = 100;

export function Users(): ReactNode {
  const [typed, setTyped] = useState("");
  const wanted = typed.trim().toLowerCase();
  const pages = useInfiniteQuery(
    trpc.users.list.infiniteQueryOptions({ limit: PAGE_SIZE }, { getNextPageParam: ({ nextCursor }) => nextCursor }),
  );
  // A large install is never loaded whole, so a whole address is also looked up.
  const enabled = pages.hasNextPage && /^\S+@\S+\.\w{2,}$/.test(wanted);
  const found = useQuery(trpc.users.list.queryOptions({ email: wanted }, { enabled }));
  return (
    <Section title="Users" description="A maintainer looks after rules and prices. An admin also manages accounts.">
      <TextInput
        type="search"
        aria-label="Find a user"
        placeholder="Find by email address"
        value={typed}
        onChange={(event) => setTyped(event.currentTarget.value)}
      />
      <Loaded query={pages}>
        {(data) => {
          const loaded = data.pages.flatMap(({ items }) => items).filter(({ email }) => email.includes(wanted));
          const users = enabled && found.data?.items.length ? found.data.items : loaded;
          return users.length === 0 ? (
            <Hint>No account has that address.</Hint>
          ) : (
            <Rows>
              {users.map((user) => (
                <UserRow key={user.id} user={user} />
              ))}
            </Rows>
          );
        }}
      </Loaded>
      {pages.hasNextPage && (
        <Button variant="default" loading={pages.isFetchingNextPage} onClick={() => pages.fetchNextPage()}>
          Show more
        </Button>
      )}
    </Section>
  );
}

function UserRow({ user: { id, email, role, createdAt } }: { user: User }): ReactNode {
  const isMe = useMe().id === id;
  const setRole = useAction(
    trpc.users.setRole.mutationOptions({
      onSuccess: (user) => toast(`${email} now has the role ${ROLE_NAMES[user.role]}.`),
    }),
  );
  const reset = useAction(trpc.users.resetLink.mutationOptions());
  const remove = useAction(trpc.users.delete.mutationOptions({ onSuccess: () => toast(`Deleted ${email}.`) }));
  return (
    <Row
      title={email}
      badge={isMe && <Badge color="gray">You</Badge>}
      detail={
        reset.data ? <Secret label={`Reset link for ${email}`} value={reset.data.link} /> : `Joined ${date(createdAt)}`
      }
    >
      <NativeSelect
        size="xs"
        aria-label={`Role of ${email}`}
        data={ROLE_OPTIONS}
        value={role}
        onChange={(event) => setRole.mutate({ id, role: event.currentTarget.value as Role })}
      />
      {!isMe && (
        <>
          <Button
            size="xs"
            variant="default"
            aria-label={`Reset link for ${email}`}
            onClick={() => reset.mutate({ id })}
          >
            Reset link
          </Button>
          <ConfirmButton action="Delete" subject={email} onConfirm={() => remove.mutate({ id })}>
            Their watches, alerts and channels are deleted for good.
          </ConfirmButton>
        </>
      )}
    </Row>
  );
}
