import { ensureInstalled, root } from "./checkout.js";

ensureInstalled();

const { createServer } = await import("vite");
const vite = await createServer({ root, server: { middlewareMode: true } });
const { serve } = /** @type {typeof import("./cli/serve")} */ (
  await vite.ssrLoadModule("/scripts/cli/serve.ts")
);

/** @returns {Promise<import("react-router").ServerBuild>} */
async function build() {
  return /** @type {import("react-router").ServerBuild} */ (
    await vite.ssrLoadModule("virtual:react-router/server-build")
  );
}

await serve({ demo: true, packageRoot: root, frontend: { build, assets: vite.middlewares } });
await vite.close();
