import { createContext, use } from "react";
import type { Outputs } from "./api.ts";

export type Session = Outputs["auth"]["status"];
export type Me = NonNullable<Session["user"]>;

export const SessionContext = createContext<Session | null>(null);

/** What the server offers, and who is signed in. */
export function useSession(): Session {
  return use(SessionContext) as Session;
}

/** For screens inside the shell, which is drawn only for a signed-in user. */
export function useMe(): Me {
  return useSession().user as Me;
}
