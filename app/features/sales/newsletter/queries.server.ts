import { sql, type Selectable } from "kysely";
import type { Reader } from "@database/connection";
import { countOf } from "@database/expressions";
import { flag, type Tables } from "@database/tables";
import { privacySetting } from "~/features/content/pages/privacy/settings.server";
import type { Wording } from "~/lib/forms";
import { offsetOf, PAGE_SIZE, pagingFor, type Paging } from "~/lib/paging";
import { foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { sealWording } from "~/platform/forms/wording.server";
import type { Consent, ConsentSource, Subscriber, SubscriberFilter } from "./subscriber";

export interface PageOfSubscribers {
  subscribers: Subscriber[];
  paging: Paging;
}

export interface SubscriberFigures {
  total: number;
  active: number;
  samples: number;
}

/** Commercial mail needs separate consent, so that sentence comes before the owner's KVKK text. */
export async function consentWording(app: App): Promise<Wording> {
  const { consentText } = await privacySetting.get(app);
  return sealWording(app, `${t("site:newsletter.consent")} ${consentText}`);
}

export async function listSubscribers(
  db: Reader,
  { search, status, page }: SubscriberFilter,
): Promise<PageOfSubscribers> {
  let query = db.selectFrom("subscribers");
  if (status) query = query.where("active", "=", flag(status === "active"));
  if (search) query = query.where(sql<boolean>`instr(searchKey, ${foldText(search)})`);
  const paging = pagingFor(page, await countOf(query));
  const rows = await query
    .selectAll()
    .orderBy("createdAt", "desc")
    .orderBy("id", "desc")
    .limit(PAGE_SIZE)
    .offset(offsetOf(paging))
    .execute();
  return { subscribers: rows.map(toSubscriber), paging };
}

export function getSubscriberFigures(db: Reader): Promise<SubscriberFigures> {
  return db
    .selectFrom("subscribers")
    .select([
      sql<number>`count(*)`.as("total"),
      sql<number>`coalesce(sum(active), 0)`.as("active"),
      sql<number>`coalesce(sum(isSample), 0)`.as("samples"),
    ])
    .executeTakeFirstOrThrow();
}

export async function findSubscriber(
  db: Reader,
  key: { id: number } | { email: string },
): Promise<Subscriber | null> {
  const row = await db
    .selectFrom("subscribers")
    .selectAll()
    .where((where) => where.and(key))
    .executeTakeFirst();
  return row ? toSubscriber(row) : null;
}

/** Newest first. It includes what came before a deletion. */
export async function listConsents(db: Reader, email: string): Promise<Consent[]> {
  const rows = await db
    .selectFrom("consents")
    .select(["id", "given", "source", "wording", "ipAddress", "at"])
    .where("email", "=", email)
    .orderBy("id", "desc")
    .$narrowType<{ source: ConsentSource }>()
    .execute();
  return rows.map((row) => ({ ...row, given: row.given === 1 }));
}

function toSubscriber(row: Selectable<Tables["subscribers"]>): Subscriber {
  const { id, email, name, createdAt, unsubscribedAt } = row;
  return {
    id,
    email,
    name,
    createdAt,
    unsubscribedAt,
    active: row.active === 1,
    isSample: row.isSample === 1,
  };
}
