import { z } from "zod";
import {
  MAX_CONTACTS,
  MAX_LENGTHS,
  type Contact,
  type CustomerDraft,
} from "~/features/sales/customers/customer";
import { discountStepsField, emailField } from "~/features/sales/quote-admin/schema.server";
import { formatSteps } from "~/features/sales/quotes/discounts";
import { taxNumberField } from "~/features/settings/schema.server";
import { t } from "~/locales/translate";
import { defineForm, rows, type EditForm } from "~/platform/forms/define-form.server";
import { line, paragraphs, phoneField, requiredTextRule, textRule } from "~/platform/forms/fields.server";

function contactForm(): EditForm<Contact> {
  return defineForm(
    {
      name: line().pipe(textRule(MAX_LENGTHS.contactName)),
      title: line().pipe(textRule(MAX_LENGTHS.title)),
      phone: phoneField(),
      email: emailField(),
    },
    { label: (name) => t(`admin:customers.contact.${name}`) },
  );
}

export function customerForm(): EditForm<CustomerDraft> {
  const contacts = rows(
    contactForm(),
    MAX_CONTACTS,
    t("admin:customers.tooManyContacts", { max: MAX_CONTACTS }),
  );
  return defineForm(
    {
      kind: line().pipe(z.enum(["company", "person"], t("admin:rules.required"))),
      name: line().pipe(requiredTextRule(MAX_LENGTHS.name)),
      contacts: {
        ...contacts,
        read: contacts.read.transform((all) => all.filter((contact) => Object.values(contact).some(Boolean))),
      },
      city: line().pipe(textRule(MAX_LENGTHS.city)),
      address: paragraphs().pipe(textRule(MAX_LENGTHS.address)),
      taxOffice: line().pipe(textRule(MAX_LENGTHS.taxOffice)),
      taxNumber: taxNumberField(),
      discountSteps: { name: "discount", read: discountStepsField(), show: formatSteps },
      notes: paragraphs().pipe(textRule(MAX_LENGTHS.notes)),
    },
    { label: (name) => t(`admin:customers.fields.${name}`) },
  );
}
