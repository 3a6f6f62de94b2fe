import { ClipboardPlus } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import type { Contact, CustomerDraft } from "~/features/sales/customers/customer";
import { ContactButtons } from "~/features/sales/inbox/message-actions";
import { Facts } from "~/features/sales/quote-admin/facts";
import { formatSteps } from "~/features/sales/quotes/discounts";
import { useCanEdit } from "~/features/users/use-user";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";

export function CustomerFacts({ customer }: { customer: CustomerDraft }): ReactNode {
  const { kind, city, address, taxOffice, taxNumber, discountSteps, notes } = customer;
  return (
    <Facts
      facts={[
        [t("admin:customers.fields.kind"), t(`admin:customers.kinds.${kind}`)],
        [t("admin:customers.fields.address"), address],
        [t("admin:customers.fields.city"), city],
        [t("admin:customers.fields.tax_office"), taxOffice],
        [t("admin:customers.fields.tax_number"), taxNumber],
        [t("admin:customers.fields.discount"), formatSteps(discountSteps)],
        [t("admin:customers.fields.notes"), notes],
      ]}
    />
  );
}

interface ContactsProps {
  id: number;
  name: string;
  contacts: (Contact & { dial: string | null })[];
}

export function ContactsCard({ id, name: customerName, contacts }: ContactsProps): ReactNode {
  const canEdit = useCanEdit();
  if (contacts.length === 0) return null;
  return (
    <section className="card p-4 pb-2 sm:px-6">
      <h2 className="font-semibold">{t("admin:customers.fields.contacts")}</h2>
      <ul className="divide-y text-sm">
        {contacts.map((contact, place) => {
          const name = contact.name || customerName;
          const quote = `${t("admin:quotes.create")}: ${name}`;
          return (
            <li key={place} className="pt-3 pb-1 wrap-anywhere">
              <p className="font-medium">{[name, contact.title].filter(Boolean).join(" · ")}</p>
              <p className="text-caption text-muted">
                {[contact.phone, contact.email].filter(Boolean).join(" · ")}
              </p>
              <div className="-ml-3 flex">
                <ContactButtons
                  contact={{ ...contact, name }}
                  opening={{ greeting: t("admin:customers.greeting", { name }), subject: "" }}
                />
                {canEdit && contacts.length > 1 && (
                  <Link
                    to={`${href("/admin/quotes/new")}?customer=${id}&contact=${place}`}
                    title={quote}
                    aria-label={quote}
                    className="icon-button text-accent"
                  >
                    <ClipboardPlus size={18} />
                  </Link>
                )}
              </div>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
