import { z } from "zod";
import { t } from "~/locales/translate";
import { defineSetting } from "~/platform/settings.server";

const chat = z.object({
  isActive: z.boolean().default(false),
  /** When blank, the WhatsApp number of the contact details. */
  phoneNumber: z.string().default(""),
  defaultMessage: z.string().default(() => t("site:contact.chat.defaultMessage")),
  workingHours: z.string().default(() => t("site:contact.chat.defaultHours")),
});

export type ChatSettings = z.output<typeof chat>;

export const chatSetting = defineSetting("chat", chat);
