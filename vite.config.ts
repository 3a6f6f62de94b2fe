import path from "node:path";
import { reactRouter } from "@react-router/dev/vite";
import tailwindcss from "@tailwindcss/vite";
import { defineConfig } from "vite";
import { BUILD_TARGET } from "./scripts/browser-support/oldest.js";
import { browserTexts } from "./scripts/build/browser-texts.ts";
import { chunkGroups } from "./scripts/build/chunks.ts";
import { sharedShapes } from "./scripts/build/shared-shapes.ts";

// These load files of their own at run time, so they cannot be bundled.
const UNBUNDLED = ["better-sqlite3", "sharp", "pdfkit", "fontkit"];

export default defineConfig(({ command }) => ({
  plugins: [tailwindcss(), reactRouter(), browserTexts(), sharedShapes()],
  resolve: {
    tsconfigPaths: true,
    alias:
      command === "build" ? { "../createLucideIcon.mjs": path.resolve("app/ui/create-icon.tsx") } : undefined,
  },
  environments: {
    client: {
      build: { target: BUILD_TARGET, rollupOptions: { output: { codeSplitting: { groups: chunkGroups } } } },
    },
    ssr:
      command === "build"
        ? {
            // Finding and parsing the packages' thousands of files took most of every start.
            resolve: { noExternal: true, external: UNBUNDLED },
            define: { "process.env.NODE_ENV": '"production"' },
            build: {
              rollupOptions: {
                // The command line is the entry, so that it and the routes share one copy of each module.
                input: "./scripts/cli/main.ts",
                // Node keeps the source in memory, at two bytes a character once a file has a Turkish letter.
                output: { charset: "ascii", comments: false },
              },
            },
          }
        : {},
  },
}));
