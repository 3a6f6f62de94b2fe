import { sql } from "kysely";
import type { Reader } from "@database/connection";
import { MINUTE } from "~/lib/dates";
import type { App } from "~/platform/app.server";
import { appContext, type RouteArgs } from "~/platform/context.server";
import { readCookies } from "~/platform/cookies.server";
import { logError } from "~/platform/log.server";
import { isReader } from "~/platform/readers.server";
import type { OfferView } from "./queries.server";

const NOTED_EVERY_MS = MINUTE;

export interface Opening {
  revisionId: number;
  firstAt: number | null;
  lastAt: number | null;
  /** It was sent before openings were recorded. */
  predatesRecords: boolean;
}

export async function listOpenings(db: Reader, quoteId: number): Promise<Opening[]> {
  const rows = await db
    .selectFrom("offerOpenings")
    .innerJoin("quoteRevisions", "quoteRevisions.id", "revisionId")
    .selectAll("offerOpenings")
    .where("quoteId", "=", quoteId)
    .execute();
  return rows.map((row) => ({ ...row, predatesRecords: row.predatesRecords === 1 }));
}

/**
 * Stores two instants and nothing of the visitor. A browser that has ever signed in to the panel is the seller's.
 * The page does not wait for the write, which an import could hold up.
 */
export async function noteOpening({ request, context }: RouteArgs, view: OfferView): Promise<void> {
  const { sessionToken, deviceTokens } = readCookies(request);
  if (!isReader(request) || sessionToken || deviceTokens.length > 0) return;
  const app = context.get(appContext);
  const offer = await app.db.read
    .selectFrom("quotes")
    .innerJoin("quoteRevisions", "quoteId", "quotes.id")
    .leftJoin("offerOpenings", "revisionId", "quoteRevisions.id")
    .select(["quoteRevisions.id", "quoteId", "number", "lastAt"])
    .where("token", "=", view.token)
    .where("revision", "=", view.revision)
    .executeTakeFirst();
  if (offer && app.now() - (offer.lastAt ?? 0) >= NOTED_EVERY_MS)
    void writeOpening(app, offer).catch(logError);
}

function writeOpening(
  app: App,
  offer: { id: number; quoteId: number; number: string | null },
): Promise<unknown> {
  return app.changes.commit({ source: "visitor" }, async ({ tx, at }) => {
    const { rows } = await sql<{ isFirst: number }>`
      insert into offerOpenings (revisionId, firstAt, lastAt) select id, ${at}, ${at} from quoteRevisions where id = ${offer.id}
      on conflict do update set firstAt = ifnull(firstAt, ${at}), lastAt = ${at} where ifnull(lastAt, 0) <= ${at - NOTED_EVERY_MS}
      returning firstAt = lastAt and not predatesRecords as isFirst`.execute(tx);
    return rows[0]?.isFirst
      ? { action: "quotes.opened", subjectId: offer.quoteId, label: offer.number ?? "" }
      : null;
  });
}
