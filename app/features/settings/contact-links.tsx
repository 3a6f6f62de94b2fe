import { Mail, Phone } from "lucide-react";
import type { ReactNode } from "react";
import { useSite } from "./site";

/** The phone number and e-mail address, where the owner has given them. */
export function ContactLinks({ className }: { className: string }): ReactNode {
  const { contact, dial } = useSite();
  return (
    <>
      {dial.phone && (
        <a href={`tel:${dial.phone}`} className={className}>
          <Phone size={15} />
          {contact.phone}
        </a>
      )}
      {contact.email && (
        <a href={`mailto:${contact.email}`} className={className}>
          <Mail size={15} />
          <span className="min-w-0">{contact.email}</span>
        </a>
      )}
    </>
  );
}
