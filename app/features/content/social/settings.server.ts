import { z } from "zod";
import { t } from "~/locales/translate";
import { defineSetting, type Setting } from "~/platform/settings.server";
import { PLATFORMS, type SocialLink, type SocialPlatform } from "./social";

export function linkSetting(platform: SocialPlatform): Setting<Omit<SocialLink, "platform">> {
  return defineSetting(
    `social.${platform}`,
    z.object({
      displayName: z.string().default(() => t(`site:contact.platforms.${platform}`)),
      url: z.string().default(""),
      isActive: z.boolean().default(true),
      sortOrder: z.number().default(PLATFORMS.indexOf(platform) + 1),
    }),
  );
}
