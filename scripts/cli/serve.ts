import path from "node:path";
import { setFlagsFromString } from "node:v8";
import { saveViews } from "~/features/content/blog/views.server";
import { loadSample, startEmpty } from "~/features/panel/sample/commands.server";
import { isNewSite } from "~/features/panel/sample/queries.server";
import { gatherAfterUpgrade } from "~/features/sales/customers/gathering.server";
import { setupToken } from "~/features/users/setup-link.server";
import type { App } from "~/platform/app.server";
import { logError, logUncaughtErrors } from "~/platform/log.server";
import { prepareBeforeShowing, untilLive } from "~/platform/shown-site.server";
import { isolateTasks } from "~/platform/tasks/run.server";
import type { Frontend } from "~/server/http";
import { startJobs } from "~/server/jobs";
import { listen } from "~/server/listen";
import { prepareSite } from "~/server/prepare-site";
import { progress } from "./progress";
import { withApp } from "./with-app";

interface ServeOptions {
  demo: boolean;
  packageRoot: string;
  frontend: Frontend;
  /** The built command line. Without it, tasks run in this process. */
  taskScript?: string;
}

// Bounds work that outlives its request, such as a write waiting for an import's lock. No such write was
// acknowledged.
const EXIT_DEADLINE_MS = 4000;

export function serve(options: ServeOptions): Promise<void> {
  logUncaughtErrors();
  // Left alone, V8 lets garbage grow to four times the live heap on a machine that has the memory.
  setFlagsFromString("--heap-growing-percent=30");
  return withApp(async (app) => {
    console.log(`Database ready in ${path.join(app.config.dataDir, "database")}`);
    if (await isNewSite(app)) await prepareNewSite(app, options);
    // On a full disk the site must still open. The next start tries again.
    await gatherAfterUpgrade(app).catch(logError);

    const token = await setupToken(app);
    const tasks = options.taskScript ? isolateTasks(app, options.taskScript) : undefined;
    prepareBeforeShowing(app, prepareSite);
    const server = await listen(app, options.frontend);
    const jobs = startJobs(app);
    const stopRequested = new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
    const panel = token
      ? `Create the first admin (this link works once): ${server.url}/admin/setup?token=${token}`
      : `Admin panel: ${server.url}/admin`;
    console.log(`\nVitrin is running at ${server.url}\n${panel}\n`);

    await stopRequested;
    setTimeout(() => process.exit(), EXIT_DEADLINE_MS).unref();
    await Promise.all([server.stop(), jobs.stop()]);
    tasks?.stop();
    await untilLive(app);
    await saveViews(app).catch(logError);
  });
}

async function prepareNewSite(app: App, { demo, packageRoot }: ServeOptions): Promise<void> {
  if (!demo) return startEmpty(app);
  console.log("Loading the sample content…");
  await loadSample(app, path.join(packageRoot, "database/sample"), progress("Converting photos"));
}
