import type { Config } from "@react-router/dev/config";
import { precompress } from "./scripts/precompress";

export default {
  ssr: true,
  // The route table is small; sending it once is cheaper than a discovery request for each page.
  routeDiscovery: { mode: "initial" },
  buildEnd: ({ reactRouterConfig }) => precompress(`${reactRouterConfig.buildDirectory}/client/assets`),
  future: {
    v8_middleware: true,
    v8_splitRouteModules: true,
    v8_viteEnvironmentApi: true,
    v8_passThroughRequests: true,
    v8_trailingSlashAwareDataRequests: true,
  },
} satisfies Config;
