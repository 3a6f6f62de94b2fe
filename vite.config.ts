import { reactRouter } from "@react-router/dev/vite";
import tailwindcss from "@tailwindcss/vite";
import { defineConfig } from "vite";

// What nearly every page needs goes into two files rather than forty. The panel's own parts stay out of them.
const groups = [
  { name: "framework", test: /node_modules[\\/](react|react-dom|react-router|scheduler|i18next)[\\/]/ },
  {
    name: "shared",
    test: /node_modules[\\/](clsx|lucide-react)[\\/]|[\\/]app[\\/](lib|ui)[\\/][^\\/]+\.tsx?$/,
  },
];

export default defineConfig({
  plugins: [tailwindcss(), reactRouter()],
  resolve: { tsconfigPaths: true },
  environments: {
    client: { build: { rollupOptions: { output: { codeSplitting: { groups } } } } },
    // The command line is the server bundle's entry, so that it and the routes share one copy of each module.
    ssr: { build: { rollupOptions: { input: "./scripts/cli/main.ts" } } },
  },
});
