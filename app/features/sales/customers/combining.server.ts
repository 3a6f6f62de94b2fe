import { phoneKey } from "~/lib/phone.server";
import type { Contact, CustomerDraft } from "./customer";
import { isTaxNumber } from "./matching.server";
import { isSamePerson } from "./names";

/** `own`, with its blanks filled from `other` and with the contacts that it lacks. Notes are left to the caller. */
export function combined(own: CustomerDraft, other: CustomerDraft): CustomerDraft {
  // A company's name says more than that of the person who once asked for it.
  const named = own.kind === "person" && other.kind === "company" ? other : own;
  const unnamed = (contact: Contact, { kind, name }: CustomerDraft): Contact =>
    kind === "person" && !contact.name && name !== named.name ? { ...contact, name } : contact;
  return {
    kind: named.kind,
    name: named.name,
    city: own.city || other.city,
    address: own.address || other.address,
    taxOffice: own.taxOffice || other.taxOffice,
    taxNumber: realTaxNumber(own.taxNumber, other.taxNumber),
    discountSteps: own.discountSteps.length > 0 ? own.discountSteps : other.discountSteps,
    notes: own.notes,
    contacts: other.contacts
      .map((contact) => unnamed(contact, other))
      .reduce(
        withContact,
        own.contacts.map((contact) => unnamed(contact, own)),
      ),
  };
}

/** The first, unless only the second is more than a placeholder. */
export function realTaxNumber(first: string, second: string): string {
  return [first, second].find(isTaxNumber) ?? (first || second);
}

/** Completes the entry of the same person, unless that would replace a number or an address. */
export function withContact(contacts: Contact[], added: Contact): Contact[] {
  const known = contacts.find((contact) => agrees(contact, added));
  if (!known) return [...contacts, added];
  const whole = {
    name: known.name || added.name,
    title: known.title || added.title,
    phone: known.phone || added.phone,
    email: known.email || added.email,
  };
  return contacts.map((contact) => (contact === known ? whole : contact));
}

export function isSamePhone(one: string, other: string): boolean {
  return one === other || phoneKey(one) === phoneKey(other);
}

/** Some detail is the same in both, and none differs. */
function agrees(one: Contact, other: Contact): boolean {
  const verdicts = [
    one.email && other.email ? one.email === other.email : null,
    one.name && other.name ? one.name === other.name || isSamePerson(one.name, other.name) : null,
  ];
  if (verdicts.includes(false)) return false;
  return one.phone && other.phone ? isSamePhone(one.phone, other.phone) : verdicts.includes(true);
}
