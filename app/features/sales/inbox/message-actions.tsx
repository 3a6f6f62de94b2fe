import { AtSign, Mail, MailOpen, Phone, ShieldAlert, ShieldCheck, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { buttonClass } from "~/ui/button";
import { PlatformMark } from "~/ui/platform-mark";
import type { Mark, Message, Opening } from "./message";
import { replyLinks, type Contact, type ReplyLink } from "./reply-links";

const MARK_ICONS: Record<Mark, LucideIcon> = {
  read: MailOpen,
  unread: Mail,
  spam: ShieldAlert,
  notSpam: ShieldCheck,
};

export function MarkIcon({ mark }: { mark: Mark }): ReactNode {
  const Icon = MARK_ICONS[mark];
  return <Icon size={18} />;
}

const CHANNEL_ICONS = {
  phone: <Phone size={18} />,
  whatsapp: <PlatformMark platform="whatsapp" size={18} />,
  email: <AtSign size={18} />,
};

/** Icons only, or buttons with text when `labelled`. */
export function ReplyButtons({ message, labelled }: { message: Message; labelled?: boolean }): ReactNode {
  return <ContactButtons contact={message} opening={message.opening} labelled={labelled} leads />;
}

interface ContactProps {
  contact: Contact;
  opening: Opening;
  labelled?: boolean;
  /** Styles the first button as primary. */
  leads?: boolean;
}

export function ContactButtons({ contact, opening, ...style }: ContactProps): ReactNode {
  return <ReplyLinks links={replyLinks(contact, opening)} name={contact.name} {...style} />;
}

export function ReplyLinks({
  links,
  name,
  labelled,
  leads,
}: { links: ReplyLink[]; name: string } & Pick<ContactProps, "labelled" | "leads">): ReactNode {
  return links.map(({ channel, href }, index) => {
    const label = t(`admin:inbox.reply.${channel}`);
    return (
      <a
        key={channel}
        href={href}
        target={channel === "whatsapp" ? "_blank" : undefined}
        rel="noreferrer"
        title={labelled ? undefined : label}
        aria-label={`${label}: ${name}`}
        className={
          labelled
            ? buttonClass(leads && index === 0 ? "primary" : "secondary", "grow max-sm:px-2.5 max-sm:text-sm")
            : "icon-button text-accent"
        }
      >
        {CHANNEL_ICONS[channel]}
        {labelled && label}
      </a>
    );
  });
}
