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

function isOnPlatform(address: string, platform: SocialPlatform): boolean {
  if (!isWebAddress(address)) return false;
  const { hostname } = new URL(address);
  return DOMAINS[platform]?.some((domain) => `.${hostname}`.endsWith(`.${domain}`)) ?? true;
}

/** Blank, or an address on the platform's own domain, which may be typed without `https://`. */
export function platformAddress(platform: SocialPlatform): z.ZodType<string> {
  return line()
    .transform((text) => {
      const phone = platform === "whatsapp" && isPhone(text) && internationalPhone(text);
      return phone ? whatsAppLink(phone) : withScheme(text);
    })
    .pipe(textRule(500))
    .refine(
      (address) => address === "" || isOnPlatform(address, platform),
      t("admin:contact.links.badUrl", { platform: t(`site:contact.platforms.${platform}`) }),
    );
}
