import type { AppRouter } from "@lowtide/backend/api/router";
import { SECOND } from "@lowtide/shared";
import { MutationCache, QueryCache, QueryClient, type UseMutationOptions, useMutation } from "@tanstack/react-query";
import { createTRPCClient, httpLink } from "@trpc/client";
import type { inferRouterInputs, inferRouterOutputs } from "@trpc/server";
import { createTRPCOptionsProxy } from "@trpc/tanstack-react-query";
import { toastFailure } from "./components/toasts.tsx";
import { httpStatusOf } from "./errors.ts";

export type Inputs = inferRouterInputs<AppRouter>;
export type Outputs = inferRouterOutputs<AppRouter>;
export type Listing = Outputs["listings"]["get"];
export type Watch = Outputs["watches"]["get"];

/** How often a screen asks for news: as a rule, and while the server is at work on something that it shows. */
export const LIVE = 5 * SECOND;
export const EAGER = 0.7 * SECOND;

// Not batched, so that a long list never holds up a short answer. POST, as some inputs are too long for an address.
export const client = createTRPCClient<AppRouter>({ links: [httpLink({ url: "/trpc", methodOverride: "POST" })] });

function noticeSignOut(error: unknown): void {
  if (httpStatusOf(error) === 401)
    queryClient.invalidateQueries(trpc.auth.status.pathFilter(), { cancelRefetch: false });
}

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError: noticeSignOut }),
  // Any change refreshes all that is on screen, so no screen has to know what another shows.
  mutationCache: new MutationCache({ onSuccess: () => void queryClient.invalidateQueries(), onError: noticeSignOut }),
  defaultOptions: {
    // The server may be on this machine or its network, whatever the browser thinks of the internet.
    queries: {
      networkMode: "always",
      staleTime: SECOND,
      retry: (failures, error) => failures < 1 && (httpStatusOf(error) ?? 500) >= 429,
    },
    mutations: { networkMode: "always" },
  },
});

export const trpc = createTRPCOptionsProxy<AppRouter>({ client, queryClient });

/** A mutation that has no form to show its failure in. */
export function useAction<Data, Error, Input, Result>(options: UseMutationOptions<Data, Error, Input, Result>) {
  return useMutation({ ...options, onError: toastFailure });
}

export async function allPages<Item>(
  fetchPage: (page: { cursor: string | null; limit: number }) => Promise<{ items: Item[]; nextCursor: string | null }>,
): Promise<Item[]> {
  const pages: Item[][] = [];
  let cursor: string | null = null;
  do {
    const page = await fetchPage({ cursor, limit: 10_000 });
    pages.push(page.items);
    cursor = page.nextCursor;
  } while (cursor);
  return pages.flat();
}
