// Rewrites this version's data folder in tests/fixtures/formats.
import { runnerImport } from "vite";
import { root } from "./checkout.js";

const loaded = await runnerImport("/tests/support/format-fixture.ts", {
  root,
  resolve: { tsconfigPaths: true },
});
const { writeFormatFixture } = /** @type {{ writeFormatFixture: () => Promise<string> }} */ (loaded.module);
console.log(`Wrote ${await writeFormatFixture()}`);
