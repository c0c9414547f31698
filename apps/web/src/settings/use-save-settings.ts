import { useMutation } from "@tanstack/react-query";
import { trpc } from "../api.ts";
import { toast } from "../components/toasts.tsx";

export function useSaveSettings() {
  return useMutation(trpc.me.update.mutationOptions({ onSuccess: () => toast("Saved.") }));
}
