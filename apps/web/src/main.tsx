import "@mantine/core/styles.css";
import "@mantine/notifications/styles.css";
import "./styles.css";
import { MantineProvider } from "@mantine/core";
import { Notifications } from "@mantine/notifications";
import { QueryClientProvider } from "@tanstack/react-query";
import { createRoot } from "react-dom/client";
import { queryClient } from "./api.ts";
import { App } from "./app.tsx";
import { cssVariables, theme } from "./theme.ts";

// Over plain HTTP there is no service worker. Without one only push is missing, and its button says so.
navigator.serviceWorker?.register("/service-worker.js").catch(() => undefined);

createRoot(document.getElementById("root") as HTMLElement).render(
  <MantineProvider theme={theme} cssVariablesResolver={cssVariables} defaultColorScheme="auto">
    <QueryClientProvider client={queryClient}>
      <App />
      <Notifications position="bottom-left" limit={3} />
    </QueryClientProvider>
  </MantineProvider>,
);
