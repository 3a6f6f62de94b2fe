import type { z } from "zod";
import { isWebAddress, whatsAppLink, withScheme } from "~/lib/links";
import { internationalPhone, isPhone } from "~/lib/phone.server";
import { t } from "~/locales/translate";
import { line, textRule } from "~/platform/forms/fields.server";
import type { SocialPlatform } from "./social";

const DOMAINS: Partial<Record<SocialPlatform, string[]>> = {
  facebook: ["facebook.com"],
  instagram: ["instagram.com"],
  linkedin: ["linkedin.com"],
  twitter: ["twitter.com", "x.com"],
  youtube: ["youtube.com"],
};

/** URL prefixes for "@name". LinkedIn needs a full URL, because a name may be a person or a company. */
const PROFILES: Partial<Record<SocialPlatform, string>> = {
  facebook: "https://www.facebook.com/",
  instagram: "https://www.instagram.com/",
  twitter: "https://x.com/",
  youtube: "https://www.youtube.com/@",
};

function addressOf(text: string, platform: SocialPlatform): string {
  const phone = platform === "whatsapp" && isPhone(text) && internationalPhone(text);
  if (phone) return whatsAppLink(phone);
  const profiles = PROFILES[platform];
  return profiles && /^@[\p{L}\d_][\p{L}\d_.-]*$/u.test(text) ? profiles + text.slice(1) : withScheme(text);
}

function isOnPlatform(address: string, platform: SocialPlatform): boolean {
  if (!isWebAddress(address)) return false;
  const { hostname } = new URL(address);
  return DOMAINS[platform]?.some((domain) => `.${hostname}`.endsWith(`.${domain}`)) ?? true;
}

/** Blank, or an address on the platform's own domain, which may be typed without `https://` or as "@name". */
export function platformAddress(platform: SocialPlatform): z.ZodType<string> {
  return line()
    .transform((text) => addressOf(text, platform))
    .pipe(textRule(500))
    .refine(
      (address) => address === "" || isOnPlatform(address, platform),
      t("admin:contact.links.badUrl", { platform: t(`site:contact.platforms.${platform}`) }),
    );
}
