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

// These load files of their own at run time, so they cannot be bundled.
const UNBUNDLED = ["better-sqlite3", "sharp", "pdfkit"];

export default defineConfig(({ command }) => ({
  plugins: [tailwindcss(), reactRouter()],
  resolve: { tsconfigPaths: true },
  environments: {
    client: { build: { rollupOptions: { output: { codeSplitting: { groups } } } } },
    ssr:
      command === "build"
        ? {
            // Finding and parsing the packages' thousands of files took most of every start.
            resolve: { noExternal: true, external: UNBUNDLED },
            define: { "process.env.NODE_ENV": '"production"' },
            // The command line is the entry, so that it and the routes share one copy of each module.
            build: { rollupOptions: { input: "./scripts/cli/main.ts" } },
          }
        : {},
  },
}));
