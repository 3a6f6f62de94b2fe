import { hash } from "node:crypto";
import { insertRow } from "@database/rows";
import { customerOfEnquiry } from "~/features/sales/customers/linking.server";
import { currentLanguage } from "~/lib/language";
import { phoneKey } from "~/lib/phone.server";
import { foldText } from "~/lib/turkish-text";
import type { Change } from "~/platform/changes.server";
import type { Sender } from "~/platform/forms/visitor-form.server";
import type { Enquiry } from "./message";

/** Includes `isSuspect`, so that a real message is never dropped as a duplicate of one in spam. */
export function contentHashOf(
  { kind, name, email, phone, subject, message }: Enquiry,
  sender: Sender,
): string {
  const content = [kind, name, email, phoneKey(phone), subject, message, sender.isSuspect];
  return hash("sha256", JSON.stringify(content), "base64url");
}

export async function writeMessage(
  { tx, at, isSample }: Change,
  enquiry: Enquiry,
  sender: Sender,
): Promise<number> {
  const { name, email, phone, subject, message } = enquiry;
  return insertRow(tx, "messages", {
    ...enquiry,
    language: currentLanguage(),
    phoneKey: phoneKey(phone),
    searchKey: foldText([name, email, phoneKey(phone), subject, message].join(" ")),
    contentHash: contentHashOf(enquiry, sender),
    customerId: await customerOfEnquiry(tx, enquiry),
    status: sender.isSuspect ? "spam" : "unread",
    ipAddress: sender.ipAddress,
    userAgent: sender.userAgent,
    isSample,
    createdAt: at,
  });
}
