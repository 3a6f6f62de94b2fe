import { z } from "zod";
import { t } from "~/locales/translate";
import { defineSetting } from "~/platform/settings.server";

const chat = z.object({
  /** The button also needs a number, so a new site shows none. */
  isActive: z.boolean().default(true),
  /** When blank, the WhatsApp number of the contact details. */
  phoneNumber: z.string().default(""),
  defaultMessage: z.string().default(() => t("site:contact.chat.defaultMessage")),
  workingHours: z.string().default(""),
});

export type ChatSettings = z.output<typeof chat>;

export const chatSetting = defineSetting("chat", chat);
