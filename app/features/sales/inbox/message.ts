import { oneOf } from "~/lib/collections";
import type { Language } from "~/lib/language";
import { searchText } from "~/lib/list-query";
import { requestedPage } from "~/lib/paging";

export const MESSAGE_KINDS = ["contact", "quick", "callback"] as const;
export type MessageKind = (typeof MESSAGE_KINDS)[number];

export const MAX_SUBJECT_LENGTH = 100;

export type MessageStatus = "unread" | "read" | "spam";

/** What a visitor typed. A field that the form does not have is blank. */
export interface MessageDraft {
  name: string;
  email: string;
  phone: string;
  subject: string;
  message: string;
}

export interface Enquiry extends MessageDraft {
  kind: MessageKind;
  consentText: string;
}

/** Prefilled text for a WhatsApp chat and a mail. */
export interface Opening {
  greeting: string;
  subject: string;
}

export interface Message extends Enquiry {
  id: number;
  status: MessageStatus;
  createdAt: number;
  ipAddress: string | null;
  userAgent: string | null;
  customerId: number | null;
  /** In international form; null when what was typed cannot be a number. */
  dial: string | null;
  /** Of the page that it was sent from. */
  language: Language;
  opening: Opening;
}

export const MARKS = ["read", "unread", "spam", "notSpam"] as const;
export type Mark = (typeof MARKS)[number];

/** A message that leaves spam is unread, so that it is not overlooked a second time. */
export const TRANSITIONS: Record<Mark, { from: MessageStatus[]; to: MessageStatus }> = {
  read: { from: ["unread"], to: "read" },
  unread: { from: ["read"], to: "unread" },
  spam: { from: ["unread", "read"], to: "spam" },
  notSpam: { from: ["spam"], to: "unread" },
};

export function marksFor(statuses: MessageStatus[]): Mark[] {
  return MARKS.filter((mark) => TRANSITIONS[mark].from.some((status) => statuses.includes(status)));
}

export const TABS = ["all", "unread", "read", "spam"] as const;
export type Tab = (typeof TABS)[number];

export interface InboxFilter {
  tab: Tab;
  search: string;
  page: number;
}

export function parseInboxFilter(query: URLSearchParams): InboxFilter {
  return {
    tab: oneOf(TABS, query.get("tab")) ?? "all",
    search: searchText(query),
    page: requestedPage(query),
  };
}
