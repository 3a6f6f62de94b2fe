import { sql } from "kysely";
import { anyOf } from "@database/expressions";
import { listConsents } from "~/features/sales/newsletter/queries.server";
import { removeSubscriber } from "~/features/sales/newsletter/writes.server";
import { formatDateTime } from "~/lib/dates";
import { t } from "~/locales/translate";
import type { MailContent } from "~/platform/mail/outbox.server";
import { calls, customers } from "./customer-stores.server";
import { acceptedQuotes, quotes, requestFiles, reviews } from "./quote-stores.server";
import { columnsOf, labelled, type Store } from "./store.server";

const messages: Store = {
  title: () => t("admin:personalData.stores.messages"),
  async find(db, person) {
    const rows = await db
      .selectFrom("messages")
      .selectAll()
      .where((row) => row.and(columnsOf(person)))
      .orderBy("id")
      .execute();
    return rows.map(({ id, name, email, phone, subject, message, ipAddress, userAgent, ...row }) => ({
      id,
      contacts: [email, phone],
      fields: labelled({
        date: formatDateTime(row.createdAt),
        name,
        email,
        phone,
        subject,
        message,
        wording: row.consentText,
        ipAddress,
        userAgent,
      }),
    }));
  },
  erase: ({ tx }, ids) => tx.deleteFrom("messages").where("id", "in", anyOf(ids)).execute(),
};

const subscribers: Store = {
  title: () => t("admin:personalData.stores.subscribers"),
  async find(db, { by, key }) {
    if (by !== "email") return [];
    const rows = await db.selectFrom("subscribers").selectAll().where("email", "=", key).execute();
    return rows.map(({ id, name, email, ipAddress, userAgent, createdAt, unsubscribedAt }) => ({
      id,
      fields: labelled({
        date: formatDateTime(createdAt),
        name,
        email,
        leftAt: unsubscribedAt === null ? null : formatDateTime(unsubscribedAt),
        ipAddress,
        userAgent,
      }),
    }));
  },
  async erase(change, ids) {
    for (const id of ids) await removeSubscriber(change, id, "erasure");
  },
};

const outbox: Store = {
  title: () => t("admin:personalData.stores.outbox"),
  async find(db, { by, key, onlyName }) {
    let mails = db.selectFrom("outbox").selectAll().orderBy("id");
    if (onlyName !== undefined)
      mails = mails.where("aboutEmail", "is", null).where(sql<boolean>`instr(subject, ${onlyName})`);
    // An alert is about its visitor, not about the owner who receives it.
    const rows = await (
      by === "phoneKey"
        ? mails.where("aboutPhoneKey", "=", key)
        : mails.where((eb) =>
            eb("aboutEmail", "=", key).or(
              eb("recipient", "=", key).and("aboutEmail", "is", null).and("aboutPhoneKey", "is", null),
            ),
          )
    ).execute();
    return rows.map(({ id, recipient, subject, content, createdAt, sentAt }) => {
      // Links are left out, because they hold secret tokens and no personal data.
      const { paragraphs = [], details = [] } = JSON.parse(content) as Partial<MailContent>;
      return {
        id,
        fields: labelled({
          date: formatDateTime(createdAt),
          recipient,
          subject,
          content: [...paragraphs, ...details.map(({ label, value }) => `${label}: ${value}`)].join("\n"),
          sentAt: sentAt === null ? null : formatDateTime(sentAt),
        }),
      };
    });
  },
  erase: ({ tx }, ids) => tx.deleteFrom("outbox").where("id", "in", anyOf(ids)).execute(),
};

const consents: Store = {
  title: () => t("admin:personalData.stores.consents"),
  async find(db, { by, key }) {
    if (by !== "email") return [];
    return (await listConsents(db, key)).map(({ id, given, source, wording, ipAddress, at }) => ({
      id,
      fields: labelled({
        date: formatDateTime(at),
        email: key,
        decision: t(given ? "admin:newsletter.history.given" : "admin:newsletter.history.withdrawn"),
        source: t(`admin:newsletter.sources.${source}`),
        wording,
        ipAddress,
      }),
    }));
  },
  keptBecause: () => t("admin:personalData.kept.consents"),
};

const accounts: Store = {
  title: () => t("admin:personalData.stores.accounts"),
  async find(db, { by, key }) {
    if (by !== "email") return [];
    const users = db.selectFrom("users").select(["id", "name", "email", "phone", "createdAt"]);
    const rows = await users.where("email", "=", key).execute();
    return rows.map(({ id, name, email, phone, createdAt }) => ({
      id,
      fields: labelled({ date: formatDateTime(createdAt), name, email, phone }),
    }));
  },
  keptBecause: () => t("admin:personalData.kept.accounts"),
};

export const STORES: Store[] = [
  // Before the messages and quotes, which would take some of these along uncounted.
  customers,
  calls,
  messages,
  reviews,
  quotes,
  requestFiles,
  subscribers,
  outbox,
  acceptedQuotes,
  consents,
  accounts,
];
