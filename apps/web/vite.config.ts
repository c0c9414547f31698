import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

const BACKEND = "http://127.0.0.1:4780";

export default defineConfig({
  plugins: [react()],
  // A browser test holds the first load to its budget, in gzipped bytes.
  build: { chunkSizeWarningLimit: 800 },
  // For `vite` beside a running `lowtide serve`, which refuses any Origin but its own.
  server: { proxy: { "/trpc": { target: BACKEND, changeOrigin: true, headers: { origin: BACKEND } } } },
});
