// The three ways to get an account.
import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Redirect } from "wouter";
import { client, type Inputs } from "../api.ts";
import { Form } from "../components/form.tsx";
import { Loaded } from "../components/states.tsx";
import { httpStatusOf } from "../errors.ts";
import { locale, timeZone } from "../format.ts";
import { useSession } from "../session.ts";
import { enterApp } from "./change-user.ts";
import { BackToSignIn, Doorway, linkToken } from "./doorway.tsx";
import { EmailField, PasswordField } from "./fields.tsx";

type Applicant = Inputs["auth"]["signUp"];

function AccountForm({
  email,
  join,
}: {
  email?: string | null;
  join(applicant: Applicant): Promise<unknown>;
}): ReactNode {
  const joining = useMutation({ mutationFn: join, onSuccess: enterApp });
  return (
    <Form
      status={joining}
      submit="Create account"
      button={{ fullWidth: true }}
      onSubmit={(field) => joining.mutate({ email: field("email"), password: field("password"), locale, timeZone })}
    >
      <EmailField defaultValue={email ?? ""} readOnly={Boolean(email)} />
      <PasswordField isNew />
    </Form>
  );
}

export function SetUp(): ReactNode {
  if (!useSession().needsSetup) return <Redirect to="/" replace />;
  return (
    <Doorway title="Welcome to Lowtide" text="Make the first account. It runs this server, and can invite others.">
      <AccountForm join={(applicant) => client.auth.setUp.mutate({ ...applicant, token: linkToken() })} />
    </Doorway>
  );
}

export function SignUp(): ReactNode {
  const { signUp, user } = useSession();
  if (signUp !== "open" || user) return <Redirect to="/" replace />;
  return (
    <Doorway title="Create an account">
      <AccountForm join={(applicant) => client.auth.signUp.mutate(applicant)} />
      <BackToSignIn />
    </Doorway>
  );
}

export function Invitation(): ReactNode {
  const token = linkToken();
  const invitation = useQuery({
    queryKey: ["invitation", token],
    queryFn: () => client.auth.invitation.mutate({ token }),
    staleTime: "static",
  });
  // The invitation may be the only link to this server that its user has.
  if (useSession().user && httpStatusOf(invitation.error) === 403) return <Redirect to="/" replace />;
  return (
    <Doorway title="You are invited" text="Lowtide watches prices for you, and tells you when to buy.">
      <Loaded query={invitation}>
        {({ email }) => (
          <AccountForm
            email={email}
            join={(applicant) => client.auth.acceptInvitation.mutate({ ...applicant, token })}
          />
        )}
      </Loaded>
      <BackToSignIn />
    </Doorway>
  );
}
