import { Alert } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { trpc } from "../api.ts";
import { Form } from "../components/form.tsx";
import { useSession } from "../session.ts";
import { enterApp } from "./change-user.ts";
import { BackToSignIn, Doorway, linkToken } from "./doorway.tsx";
import { EmailField, PasswordField } from "./fields.tsx";

export function Forgot(): ReactNode {
  const { canSendMail } = useSession();
  const request = useMutation(trpc.auth.requestReset.mutationOptions());
  return (
    <Doorway title="Forgot your password?">
      {!canSendMail && <Alert role="note">This server sends no email. Ask whoever runs it for a reset link.</Alert>}
      {request.isSuccess && <Alert role="status">If that address has an account, a reset link is on its way.</Alert>}
      {canSendMail && !request.isSuccess && (
        <Form
          status={request}
          submit="Send a reset link"
          button={{ fullWidth: true }}
          onSubmit={(field) => request.mutate({ email: field("email") })}
        >
          <EmailField />
        </Form>
      )}
      <BackToSignIn />
    </Doorway>
  );
}

export function Reset(): ReactNode {
  const reset = useMutation(trpc.auth.resetPassword.mutationOptions({ onSuccess: enterApp }));
  return (
    <Doorway title="Choose a new password">
      <Form
        status={reset}
        submit="Save and sign in"
        button={{ fullWidth: true }}
        onSubmit={(field) => reset.mutate({ token: linkToken(), password: field("password") })}
      >
        <PasswordField label="New password" isNew />
      </Form>
      <BackToSignIn />
    </Doorway>
  );
}
