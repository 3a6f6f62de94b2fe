import { sql } from "kysely";
import type { Reader } from "@database/connection";
import { DAY } from "~/lib/dates";
import type { App } from "~/platform/app.server";
import { lowSpace } from "~/platform/disk.server";
import { logError } from "~/platform/log.server";
import { defineRateLimit } from "~/platform/rate-limit.server";
import { storeLoose } from "./store.server";

const MEGABYTE = 1024 * 1024;
/** Three full requests. A smaller file counts as a megabyte, which bounds their number too. */
export const NETWORK_MEGABYTES_A_DAY = 300;
/** Of requests that have had no offer. Answered and closed ones do not count, or a busy site would reach it for good. */
export const UNANSWERED_BYTES = 5 * 1024 * MEGABYTE;
// A form fills up to 100 MB of the disk while it arrives, before any of it is counted.
const ARRIVING = { network: 4, all: 20 };

const megabytes = defineRateLimit(NETWORK_MEGABYTES_A_DAY, DAY);
const arriving = new Set<{ network: string }>();

/** Tells `work` whether a visitor's form may write files to the disk now. */
export async function whileArriving<Result>(
  app: App,
  network: string,
  work: (mayWrite: boolean) => Promise<Result>,
): Promise<Result> {
  const isLow = (await lowSpace(app)) !== null;
  const own = [...arriving].filter((other) => other.network === network);
  if (isLow || arriving.size >= ARRIVING.all || own.length >= ARRIVING.network) return work(false);
  const form = { network };
  arriving.add(form);
  return work(true).finally(() => arriving.delete(form));
}

/** Null past a cap or on a disk fault, neither of which may cost the request. */
export async function storeWithinCaps(
  app: App,
  network: string,
  staged: string,
  bytes: number,
): Promise<string | null> {
  const cost = Math.ceil(bytes / MEGABYTE);
  const hasRoom = async (db: Reader): Promise<boolean> =>
    (await unansweredBytes(db)) + bytes <= UNANSWERED_BYTES;
  const isAllowed = (await megabytes(app, network, cost)) === 0;
  const fileKey = isAllowed ? await storeLoose(app, staged, bytes, hasRoom).catch(logError) : null;
  if (!fileKey) await megabytes.refund(app, network, cost);
  return fileKey ?? null;
}

async function unansweredBytes(db: Reader): Promise<number> {
  const { rows } = await sql<{ bytes: number }>`
    select (select total(bytes) from looseAttachments) + total(bytes) as bytes
    from attachments join quotes on quotes.id = quoteId
    where sender = 'buyer' and fileKey is not null and number is null and status != 'closed'`.execute(db);
  return rows[0]?.bytes ?? 0;
}
