import { sql, type Selectable } from "kysely";
import type { Reader, Writer } from "@database/connection";
import { anyOf } from "@database/expressions";
import type { Tables } from "@database/tables";
import { plainCsv } from "~/lib/csv.server";
import { timestampOf } from "~/lib/dates";
import type { App } from "~/platform/app.server";
import type { IysBacklog } from "./subscriber";

type Due = Pick<Selectable<Tables["consents"]>, "id" | "email" | "given" | "at">;

const COLUMNS = ["type", "source", "recipient", "status", "consentDate", "recipientType"];

/**
 * The latest consent of each address whose state differs from İYS's. İYS rejects an address twice in a file, an
 * unchanged state, and a withdrawal as a first record. After a download with no confirmed upload its state is unknown,
 * so that counts as differing.
 */
async function listDue(db: Reader): Promise<Due[]> {
  const { rows } = await sql<Due>`
    select id, email, given, at from consents as latest
    where isSample = 0 and iys != 'reported'
      and id = (select max(id) from consents where email = latest.email)
      and coalesce(
        (select iys = 'downloaded' or given != latest.given from consents
         where email = latest.email and iys != 'new' order by id desc limit 1),
        given
      )
    order by id`.execute(db);
  return rows;
}

export async function findIysBacklog(db: Reader): Promise<IysBacklog | null> {
  const due = await listDue(db);
  return due[0] ? { total: due.length, since: due[0].at } : null;
}

/** Marks the exported rows, so that confirming the upload does not cover later consents. */
export function exportForIys(app: App): Promise<Buffer<ArrayBuffer>> {
  return app.db.write(async (tx) => {
    const due = await listDue(tx);
    const ids = anyOf(due.map(({ id }) => id));
    await tx.updateTable("consents").set({ iys: "downloaded" }).where("id", "in", ids).execute();
    return plainCsv([
      COLUMNS,
      ...due.map(({ email, given, at }) => [
        "EPOSTA",
        "HS_WEB",
        email,
        given ? "ONAY" : "RET",
        timestampOf(at),
        "TACIR",
      ]),
    ]);
  });
}

/** False when nothing has been downloaded since the last time. */
export async function markReported(tx: Writer): Promise<boolean> {
  const { numUpdatedRows } = await tx
    .updateTable("consents")
    .set({ iys: "reported" })
    .where("iys", "=", "downloaded")
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}
