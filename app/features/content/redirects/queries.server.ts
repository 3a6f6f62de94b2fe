import { setImmediate as nextTurn } from "node:timers/promises";
import { sql } from "kysely";
import { chunksOf } from "@database/bulk";
import type { Reader } from "@database/connection";
import { anyOf, countOf } from "@database/expressions";
import { offsetOf, PAGE_SIZE, pagingFor, type Paging } from "~/lib/paging";
import { foldText } from "~/lib/turkish-text";
import type { App } from "~/platform/app.server";
import { parseOldAddress, type OldAddress } from "./address.server";
import type { RedirectDraft } from "./commands.server";
import { findLivePage } from "./pages.server";
import { getPageIndex, proposalFor, type Proposal } from "./proposals.server";
import type { RedirectCounts } from "./redirect-tabs";
import { getProductAddresses } from "./resolve.server";

const WAITING_ON_PAGE = 40;
const ROWS_A_TURN = 200;

export interface WaitingAddress {
  id: number;
  address: string;
  hits: number;
  proposal: Proposal | null;
}

export interface RedirectRow extends RedirectDraft {
  id: number;
  /** Null once the target is gone. */
  pageName: string | null;
}

type Unproposed = Omit<WaitingAddress, "proposal"> & { key: string };

/** Whether the site answers it with a page. The home page with a query stands for some other page of the old site. */
export async function isLive(app: App, { address, key, pathKey }: OldAddress): Promise<boolean> {
  // As it is spelled, because the site finds no page under another spelling.
  return pathKey === "/" ? key === "/" : (await findLivePage(app, address.replace(/\?.*/s, ""))) !== null;
}

/** The most asked for first, without those that a product has claimed since. */
async function listWaiting(app: App): Promise<Unproposed[]> {
  const claimed = await getProductAddresses(app);
  const rows = await app.db.read
    .selectFrom("missingAddresses")
    .select(["id", "key", "address", "hits"])
    .where("isIgnored", "=", 0)
    .orderBy("hits", "desc")
    .orderBy("id")
    .execute();
  return rows.filter(({ key }) => !claimed.has(key));
}

export async function listSureProposals(app: App): Promise<RedirectDraft[]> {
  const sure: RedirectDraft[] = [];
  for (const chunk of chunksOf(await listWaiting(app), ROWS_A_TURN)) {
    const index = await getPageIndex(app);
    await nextTurn();
    for (const { key, address } of chunk) {
      const proposal = proposalFor(index, key, false);
      if (proposal?.isSure) sure.push({ address, target: proposal.path });
    }
  }
  return sure;
}

export async function readWaitingPage(
  app: App,
  page: number,
): Promise<{ addresses: WaitingAddress[]; paging: Paging }> {
  const all = await listWaiting(app);
  const paging = pagingFor(page, all.length, WAITING_ON_PAGE);
  const shown = all.slice(offsetOf(paging, WAITING_ON_PAGE)).slice(0, WAITING_ON_PAGE);
  const addresses: WaitingAddress[] = [];
  for (const { key, ...row } of shown)
    addresses.push({ ...row, proposal: proposalFor(await getPageIndex(app), key, true) });
  return { paging, addresses };
}

export async function listRedirects(
  app: App,
  search: string,
  page: number,
): Promise<{ redirects: RedirectRow[]; paging: Paging }> {
  const sought = parseOldAddress(search)?.pathKey ?? foldText(search);
  const found = app.db.read
    .selectFrom("redirects")
    .where(sql<boolean>`instr(key, ${sought}) or instr(target, ${sought})`);
  const paging = pagingFor(page, await countOf(found));
  const rows = await found
    .select(["id", "address", "target"])
    .orderBy("id", "desc")
    .limit(PAGE_SIZE)
    .offset(offsetOf(paging))
    .execute();
  const redirects: RedirectRow[] = [];
  for (const row of rows)
    redirects.push({ ...row, pageName: (await findLivePage(app, row.target))?.name ?? null });
  return { redirects, paging };
}

export async function findStoredRedirect(
  db: Reader,
  id: number,
): Promise<(RedirectDraft & { version: number }) | null> {
  return (await db.selectFrom("redirects").selectAll().where("id", "=", id).executeTakeFirst()) ?? null;
}

export async function countRedirects(app: App): Promise<RedirectCounts> {
  return {
    waiting: (await listWaiting(app)).length,
    redirects: await countOf(app.db.read.selectFrom("redirects")),
  };
}

export async function addressesOf(db: Reader, ids: number[]): Promise<Map<number, string>> {
  const rows = await db
    .selectFrom("missingAddresses")
    .select(["id", "address"])
    .where("id", "in", anyOf(ids))
    .execute();
  return new Map(rows.map(({ id, address }) => [id, address]));
}
