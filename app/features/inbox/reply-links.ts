import { whatsAppLink } from "~/lib/links";
import { t } from "~/locales/translate";
import type { Message } from "./message";

export interface ReplyLink {
  channel: "phone" | "whatsapp" | "email";
  href: string;
}

/** The ways in which the sender can be reached. */
export function replyLinks({ name, email, phone, dial, subject }: Message): ReplyLink[] {
  const links: ReplyLink[] = [];
  if (phone) links.push({ channel: "phone", href: `tel:${dial ?? phone.replace(/[^\d+]/g, "")}` });
  if (dial)
    links.push({ channel: "whatsapp", href: whatsAppLink(dial, t("admin:inbox.reply.greeting", { name })) });
  if (email) {
    const title = subject ? t("admin:inbox.reply.subject", { subject }) : t("admin:inbox.reply.plainSubject");
    const address = encodeURIComponent(email).replace("%40", "@");
    links.push({ channel: "email", href: `mailto:${address}?subject=${encodeURIComponent(title)}` });
  }
  return links;
}
