import { inLanguage } from "~/locales/texts.server";
import { t } from "~/locales/translate";
import type { Message, Opening } from "./message";

export function replyOpening({
  name,
  subject,
  language,
}: Pick<Message, "name" | "subject" | "language">): Opening {
  return inLanguage(language, () => ({
    greeting: t("mail:toBuyer.reply.greeting", { name }),
    subject: subject ? t("mail:toBuyer.reply.subject", { subject }) : t("mail:toBuyer.reply.plainSubject"),
  }));
}
