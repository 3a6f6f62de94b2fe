import { z } from "zod";
import type { App } from "~/platform/app.server";
import type { Change } from "~/platform/changes.server";
import { defineSetting } from "~/platform/settings.server";

export const lastOrigin = defineSetting("origin", z.object({ origin: z.string().nullable().default(null) }));

/** Where links in mail lead. Never a visitor's `Host` header, which anybody can forge. */
export async function mailOrigin(app: App): Promise<string | null> {
  return app.config.publicUrl ?? (await lastOrigin.get(app)).origin;
}

export function rememberOrigin(change: Change, origin: string): Promise<void> {
  return lastOrigin.write(change, { origin });
}
