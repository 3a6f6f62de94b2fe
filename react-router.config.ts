import type { Config } from "@react-router/dev/config";
import { writeBrowserTexts } from "./scripts/build/browser-texts";
import { precompress } from "./scripts/build/precompress";
import { writeSiteManifest } from "./scripts/build/site-manifest";

export default {
  ssr: true,
  // The route table is small; sending it once is cheaper than a discovery request for each page.
  routeDiscovery: { mode: "initial" },
  async buildEnd({ reactRouterConfig }) {
    const assets = `${reactRouterConfig.buildDirectory}/client/assets`;
    await writeSiteManifest(assets);
    await writeBrowserTexts(assets);
    await precompress(assets);
  },
  future: {
    v8_middleware: true,
    v8_splitRouteModules: true,
    v8_viteEnvironmentApi: true,
    v8_passThroughRequests: true,
    v8_trailingSlashAwareDataRequests: true,
  },
} satisfies Config;
