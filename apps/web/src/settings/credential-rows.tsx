import { Badge } from "@mantine/core";
import Bowser from "bowser";
import type { ReactNode } from "react";
import { type Outputs, trpc, useAction } from "../api.ts";
import { ConfirmButton } from "../components/confirm-button.tsx";
import { Row, Rows } from "../components/rows.tsx";
import { date } from "../format.ts";

type Credential = Outputs["credentials"]["list"]["items"][number];

function nameOf({ kind, name }: Credential): string {
  return kind === "session" ? browserName(name) : name;
}

export function browserName(userAgent: string): string {
  const { browser, os } = Bowser.parse(userAgent || "unknown");
  return [browser.name || "A browser", os.name].filter(Boolean).join(" on ");
}

export function CredentialRows({ items }: { items: Credential[] }): ReactNode {
  const revoke = useAction(trpc.credentials.revoke.mutationOptions());
  if (items.length === 0) return null;
  return (
    <Rows>
      {items.map((credential) => {
        const { id, kind, current, createdAt, usedAt, expiresAt } = credential;
        const facts = [
          `Since ${date(createdAt)}`,
          usedAt && `last used ${date(usedAt)}`,
          kind === "api" && expiresAt && `expires ${date(expiresAt)}`,
        ];
        return (
          <Row
            key={id}
            title={nameOf(credential)}
            badge={current && <Badge>This one</Badge>}
            detail={facts.filter(Boolean).join(" · ")}
          >
            {!current && (
              <ConfirmButton
                action={kind === "session" ? "Sign out" : "Revoke"}
                subject={nameOf(credential)}
                onConfirm={() => revoke.mutate({ id })}
              >
                It loses its access to your account at once.
              </ConfirmButton>
            )}
          </Row>
        );
      })}
    </Rows>
  );
}
