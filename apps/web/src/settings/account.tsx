import { Button, Group, Input, SegmentedControl, useMantineColorScheme } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { leaveApp } from "../account/change-user.ts";
import { PasswordField } from "../account/fields.tsx";
import { client, trpc, useAction } from "../api.ts";
import { Form } from "../components/form.tsx";
import { FormDialog } from "../components/form-dialog.tsx";
import { Section } from "../components/page.tsx";
import { toast } from "../components/toasts.tsx";
import { useMe, useSession } from "../session.ts";

const SCHEMES = [
  { value: "auto", label: "As the device" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
] as const;

export function Account(): ReactNode {
  const { email, role, hasPassword, hasProvider } = useMe();
  const { oidcName } = useSession();
  const { colorScheme, setColorScheme } = useMantineColorScheme();
  const signOut = useAction({ mutationFn: () => client.auth.signOut.mutate().then(leaveApp) });
  return (
    <Section title="Your account" description={role === "user" ? email : `${email} · ${role}`}>
      <Group gap="xs">
        <FormDialog title={hasPassword ? "Change password" : "Set a password"}>
          {(close) => <PasswordForm onDone={close} />}
        </FormDialog>
        {oidcName && !hasProvider && <FormDialog title={`Link ${oidcName}`}>{() => <LinkProviderForm />}</FormDialog>}
        <Button variant="default" loading={signOut.isPending} onClick={() => signOut.mutate()}>
          Sign out
        </Button>
      </Group>
      <div>
        <Input.Label labelElement="div" display="block" mb={4}>
          Appearance
        </Input.Label>
        <SegmentedControl aria-label="Appearance" data={[...SCHEMES]} value={colorScheme} onChange={setColorScheme} />
      </div>
    </Section>
  );
}

/** An account that signs in only through a provider has no password to ask for. */
function CurrentPassword(): ReactNode {
  return useMe().hasPassword && <PasswordField label="Current password" name="current" />;
}

function PasswordForm({ onDone }: { onDone(): void }): ReactNode {
  const change = useMutation(
    trpc.me.changePassword.mutationOptions({
      onSuccess() {
        toast("Your password is changed.");
        onDone();
      },
    }),
  );
  return (
    <Form
      status={change}
      submit="Save"
      onSubmit={(field) => change.mutate({ currentPassword: field("current"), password: field("password") })}
    >
      <CurrentPassword />
      <PasswordField label="New password" isNew />
    </Form>
  );
}

function LinkProviderForm(): ReactNode {
  const link = useMutation(trpc.me.linkProvider.mutationOptions({ onSuccess: ({ url }) => location.assign(url) }));
  return (
    <Form status={link} submit="Continue" onSubmit={(field) => link.mutate({ password: field("current") })}>
      <CurrentPassword />
    </Form>
  );
}

export function DeleteAccount(): ReactNode {
  const remove = useMutation({
    mutationFn: (password: string) => client.me.delete.mutate({ password }).then(leaveApp),
  });
  const warning = "Your watches, alerts and channels are deleted for good.";
  return (
    <Section title="Delete your account" description={warning}>
      <Group>
        <FormDialog title="Delete account">
          {() => (
            <Form
              status={remove}
              submit="Delete for good"
              button={{ color: "red" }}
              onSubmit={(field) => remove.mutate(field("current"))}
            >
              {warning}
              <CurrentPassword />
            </Form>
          )}
        </FormDialog>
      </Group>
    </Section>
  );
}
