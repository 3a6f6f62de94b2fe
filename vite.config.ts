import { reactRouter } from "@react-router/dev/vite";
import tailwindcss from "@tailwindcss/vite";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [tailwindcss(), reactRouter()],
  resolve: { tsconfigPaths: true },
  environments: {
    // The command line is the server bundle's entry, so that it and the routes share one copy of each module.
    ssr: { build: { rollupOptions: { input: "./scripts/cli/main.ts" } } },
  },
});
