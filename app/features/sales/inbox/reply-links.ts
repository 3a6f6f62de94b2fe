import { whatsAppLink } from "~/lib/links";
import type { Message, Opening } from "./message";

export interface ReplyLink {
  channel: "phone" | "whatsapp" | "email";
  href: string;
}

export type Contact = Pick<Message, "name" | "email" | "phone" | "dial">;

/** A link for each contact detail that is present. */
export function replyLinks({ email, phone, dial }: Contact, { greeting, subject }: Opening): ReplyLink[] {
  const links: ReplyLink[] = [];
  if (phone) links.push({ channel: "phone", href: `tel:${dial ?? phone.replace(/[^\d+]/g, "")}` });
  if (dial) links.push({ channel: "whatsapp", href: whatsAppLink(dial, greeting) });
  if (email) {
    const address = encodeURIComponent(email).replace("%40", "@");
    links.push({ channel: "email", href: `mailto:${address}?subject=${encodeURIComponent(subject)}` });
  }
  return links;
}
