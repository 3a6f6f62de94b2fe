import type { Reader } from "@database/connection";
import type { SocialAccount } from "~/features/settings/site";
import { linkSetting } from "./settings.server";
import { PLATFORMS, type SocialLink } from "./social";

/** Every platform's link, in order. They are edited together, so they share a version. */
export async function readSocialLinks(db: Reader): Promise<{ links: SocialLink[]; version: number }> {
  const stored = await Promise.all(
    PLATFORMS.map(async (platform) => ({ platform, ...(await linkSetting(platform).read(db)) })),
  );
  return {
    links: stored
      .map(({ platform, value }) => ({ platform, ...value }))
      .sort((a, b) => a.sortOrder - b.sortOrder),
    version: stored.reduce((sum, { version }) => sum + version, 0),
  };
}

export async function listPublicAccounts(db: Reader): Promise<SocialAccount[]> {
  const { links } = await readSocialLinks(db);
  return links
    .filter(({ isActive, url }) => isActive && url !== "")
    .map(({ platform, displayName, url }) => ({ platform, name: displayName, url }));
}
