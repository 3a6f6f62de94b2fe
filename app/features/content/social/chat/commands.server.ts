import { contactSetting } from "~/features/settings/settings.server";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Activity, Actor } from "~/platform/changes.server";
import { Refusal, requireVersion } from "~/platform/refusal";
import { chatSetting, type ChatSettings } from "./settings.server";

export function updateChat(app: App, actor: Actor, version: number, chat: ChatSettings): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    requireVersion(version, await chatSetting.read(change.tx));
    const contact = await contactSetting.read(change.tx);
    if (chat.isActive && !chat.phoneNumber && !contact.value.whatsapp) {
      throw new Refusal(t("admin:contact.chat.needsPhone"), { field: "phone_number" });
    }
    await chatSetting.write(change, chat);
    return { action: "chat.updated", label: "" };
  });
}
