import type { Reader } from "@database/connection";
import { excelCsv } from "~/lib/csv.server";
import { timestampOf } from "~/lib/dates";
import { t } from "~/locales/translate";
import type { ConsentSource } from "./subscriber";

const SUBSCRIBER_COLUMNS = ["email", "name", "createdAt", "source"] as const;

export async function exportSubscribers(db: Reader): Promise<Buffer<ArrayBuffer>> {
  const rows = await db
    .selectFrom("subscribers")
    .select(SUBSCRIBER_COLUMNS)
    .where("active", "=", 1)
    .where("isSample", "=", 0)
    .orderBy("createdAt")
    .$narrowType<{ source: ConsentSource }>()
    .execute();
  return excelCsv([
    SUBSCRIBER_COLUMNS.map((column) => t(`admin:newsletter.columns.${column}`)),
    ...rows.map(({ email, name, createdAt, source }) => [
      email,
      name,
      timestampOf(createdAt),
      t(`admin:newsletter.sources.${source}`),
    ]),
  ]);
}
