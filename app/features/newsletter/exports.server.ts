import type { Reader } from "@database/connection";
import { excelCsv, plainCsv } from "~/lib/csv.server";
import { timestampOf } from "~/lib/dates";
import { t } from "~/locales/translate";

const SUBSCRIBER_COLUMNS = ["email", "name", "createdAt", "source"] as const;
const IYS_COLUMNS = ["type", "source", "recipient", "status", "consentDate", "recipientType"];

export async function exportSubscribers(db: Reader): Promise<Buffer<ArrayBuffer>> {
  const rows = await db
    .selectFrom("subscribers")
    .select(SUBSCRIBER_COLUMNS)
    .where("active", "=", 1)
    .where("isSample", "=", 0)
    .orderBy("createdAt")
    .execute();
  return excelCsv([
    SUBSCRIBER_COLUMNS.map((column) => t(`admin:newsletter.columns.${column}`)),
    ...rows.map(({ email, name, createdAt, source }) => [email, name, timestampOf(createdAt), source]),
  ]);
}

/** Every consent and withdrawal, oldest first, so that an address's last row is its present state. */
export async function exportForIys(db: Reader): Promise<Buffer<ArrayBuffer>> {
  const rows = await db
    .selectFrom("consents")
    .select(["email", "given", "at"])
    .where("isSample", "=", 0)
    .orderBy("id")
    .execute();
  return plainCsv([
    IYS_COLUMNS,
    ...rows.map(({ email, given, at }) => [
      "EPOSTA",
      "HS_WEB",
      email,
      given ? "ONAY" : "RET",
      timestampOf(at),
      "TACIR",
    ]),
  ]);
}
