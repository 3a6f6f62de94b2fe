import { rmSync } from "node:fs";
import { test as base } from "vitest";
import type { Server } from "./command-line";
import { FormClient } from "./form-client";
import { lendSite, loadSample, serveCopy, type Sample, type Site } from "./sample-site";

export { expect } from "vitest";

interface Fixtures {
  sample: Sample;
  server: Server;
  site: Site;
  /** A visitor without JavaScript. */
  page: FormClient;
  /** Another, signed in as an admin. */
  admin: FormClient;
}

let visitors = 0;

/** Each has an address of its own, or the server's rate limits would add up from test to test. */
function newVisitor({ url }: Site) {
  visitors++;
  return new FormClient(url, { "X-Forwarded-For": `198.18.${visitors >> 8}.${visitors & 255}` });
}

export const test = base.extend<Fixtures>({
  sample: [
    // oxlint-disable-next-line no-empty-pattern -- Vitest reads a fixture's dependencies from this pattern
    async ({}, provide) => {
      const sample = await loadSample();
      await provide(sample);
      rmSync(sample.dataDir, { recursive: true, force: true });
    },
    { scope: "worker" },
  ],
  server: [({ sample }, provide) => serveCopy(sample, provide, { TRUST_PROXY: "1" }), { scope: "worker" }],
  site: ({ sample, server }, provide) => lendSite(sample, server, provide),
  page: ({ site }, provide) => provide(newVisitor(site)),
  admin: async ({ site, sample }, provide) => {
    const admin = newVisitor(site);
    admin.cookies.setCookieSync(`vitrin_session=${sample.session}; Path=/`, site.url);
    await provide(admin);
  },
});
