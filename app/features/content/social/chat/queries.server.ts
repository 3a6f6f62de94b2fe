import { contactSetting } from "~/features/settings/settings.server";
import type { Chat } from "~/features/settings/site";
import { internationalPhone } from "~/lib/phone.server";
import type { App } from "~/platform/app.server";
import { chatSetting } from "./settings.server";

/** The number as the owner typed it, or blank. */
export async function chatNumber(app: App): Promise<string> {
  return (await chatSetting.get(app)).phoneNumber || (await contactSetting.get(app)).whatsapp;
}

export async function findChat(app: App): Promise<Chat | null> {
  const { isActive, defaultMessage, workingHours } = await chatSetting.get(app);
  const phone = internationalPhone(await chatNumber(app));
  return isActive && phone ? { phone, message: defaultMessage, hours: workingHours } : null;
}
