import { closeApp, openApp, type App } from "~/platform/app.server";
import { readConfig } from "~/platform/config.server";

export async function withApp<Result>(work: (app: App) => Promise<Result>): Promise<Result> {
  const app = openApp(readConfig());
  try {
    return await work(app);
  } finally {
    await closeApp(app);
  }
}
