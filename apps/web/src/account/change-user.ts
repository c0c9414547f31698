// What the app forgets when someone signs in or out.
import { navigate } from "wouter/use-browser-location";
import { queryClient } from "../api.ts";

/** Nothing that was loaded for another user stays. */
export function signedIn(): Promise<void> {
  return queryClient.resetQueries();
}

/** Loads the app afresh, so that nothing of this user stays in memory. It never resolves: the page is going. */
export function leaveApp(): Promise<never> {
  return new Promise(() => location.assign("/"));
}

/** Also takes a used link out of the browser's history. */
export function enterApp(): Promise<void> {
  const reloaded = signedIn();
  navigate("/", { replace: true });
  return reloaded;
}
