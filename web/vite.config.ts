import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [react()],
  build: {
    outDir: "../api/static",
    emptyOutDir: true,
    // The content security policy takes no font from a data: address.
    assetsInlineLimit: 0,
    // The REST reference is one large file, which the dashboard never loads.
    chunkSizeWarningLimit: 2000,
    rolldownOptions: { input: { dashboard: "index.html", reference: "docs/index.html" } },
  },
  // Sayso can be served under a path. It moves the links in its pages there, and those in other files are relative.
  experimental: { renderBuiltUrl: (_, { hostType }) => (hostType === "html" ? undefined : { relative: true }) },
  server: { host: "127.0.0.1", proxy: { "^/(v1/|openapi.json|readyz)": "http://127.0.0.1:8400" } },
});
