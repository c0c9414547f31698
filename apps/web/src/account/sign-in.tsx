import { Alert, Button, Divider, Group } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { trpc } from "../api.ts";
import { Form } from "../components/form.tsx";
import { TextLink } from "../components/page.tsx";
import { useSession } from "../session.ts";
import { ProviderFailure } from "../shell/banners.tsx";
import { signedIn } from "./change-user.ts";
import { Doorway } from "./doorway.tsx";
import { EmailField, PasswordField } from "./fields.tsx";

export function SignIn({ sessionEnded }: { sessionEnded: boolean }): ReactNode {
  const { needsSetup, signUp, oidcName } = useSession();
  const signIn = useMutation(trpc.auth.signIn.mutationOptions({ onSuccess: signedIn }));
  return (
    <Doorway title="Sign in">
      {needsSetup && (
        <Alert role="note">This server has no admin yet. Open the link that Lowtide printed when it started.</Alert>
      )}
      {sessionEnded && <Alert>Your session has ended. Sign in to go on where you were.</Alert>}
      <ProviderFailure />
      {oidcName && (
        <>
          <Button component="a" href="/auth/oidc" variant="default">
            Continue with {oidcName}
          </Button>
          <Divider label="or" />
        </>
      )}
      <Form
        status={signIn}
        submit="Sign in"
        button={{ fullWidth: true }}
        onSubmit={(field) => signIn.mutate({ email: field("email"), password: field("password") })}
      >
        <EmailField />
        <PasswordField />
      </Form>
      <Group justify="space-between" fz="sm">
        <TextLink href="/forgot">Forgot your password?</TextLink>
        {signUp === "open" && <TextLink href="/sign-up">Create an account</TextLink>}
      </Group>
    </Doorway>
  );
}
