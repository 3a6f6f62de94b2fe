import { isDeepStrictEqual } from "node:util";
import type { App } from "~/platform/app.server";
import type { Activity, Actor } from "~/platform/changes.server";
import { requireVersion } from "~/platform/refusal";
import { readSocialLinks } from "./queries.server";
import { linkSetting } from "./settings.server";
import type { SocialLink } from "./social";

export function updateSocialLinks(
  app: App,
  actor: Actor,
  version: number,
  links: SocialLink[],
): Promise<Activity | null> {
  return app.changes.commit(actor, async (change) => {
    const stored = requireVersion(version, await readSocialLinks(change.tx)).links;
    const changed = links.filter((link) => !stored.some((other) => isDeepStrictEqual(link, other)));
    if (changed.length === 0) return null;
    for (const { platform, ...value } of changed) await linkSetting(platform).write(change, value);
    return { action: "social.updated", label: changed.map((link) => link.displayName).join(", ") };
  });
}
