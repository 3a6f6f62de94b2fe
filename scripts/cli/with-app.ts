import { closeApp, openApp, type App } from "~/platform/app.server";
import { readConfig } from "~/platform/config.server";

export async function withApp(work: (app: App) => Promise<void>): Promise<void> {
  const app = openApp(readConfig());
  try {
    await work(app);
  } finally {
    await closeApp(app);
  }
}
