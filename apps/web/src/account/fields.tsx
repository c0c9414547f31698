import { PasswordInput, TextInput, type TextInputProps } from "@mantine/core";
import type { ReactNode } from "react";

export function EmailField(properties: TextInputProps): ReactNode {
  return <TextInput label="Email" name="email" type="email" autoComplete="username" required {...properties} />;
}

export function PasswordField({
  label = "Password",
  name = "password",
  isNew,
}: {
  label?: string;
  name?: string;
  isNew?: boolean;
}): ReactNode {
  return (
    <PasswordInput
      label={label}
      name={name}
      required
      autoComplete={isNew ? "new-password" : "current-password"}
      {...(isNew && { description: "At least 8 characters.", minLength: 8 })}
    />
  );
}
