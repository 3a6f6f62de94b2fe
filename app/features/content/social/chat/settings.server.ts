import { z } from "zod";
import { contactSetting } from "~/features/settings/settings.server";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Activity, Actor } from "~/platform/changes.server";
import { defineForm, type EditForm } from "~/platform/forms/define-form.server";
import { checkbox, line, paragraphs, phoneField, textRule } from "~/platform/forms/fields.server";
import { Refusal, requireVersion } from "~/platform/refusal";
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

export const chatSetting = defineSetting("chat", chat, { texts: ["defaultMessage", "workingHours"] });

export function chatForm(): EditForm<ChatSettings> {
  return defineForm(
    {
      isActive: checkbox(),
      phoneNumber: phoneField(),
      defaultMessage: paragraphs().pipe(textRule(300)),
      workingHours: line().pipe(textRule(100)),
    },
    { label: (name) => t(`admin:contact.chat.fields.${name}`) },
  );
}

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
