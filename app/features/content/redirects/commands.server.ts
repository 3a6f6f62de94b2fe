import { setImmediate as nextTurn } from "node:timers/promises";
import { insertRows } from "@database/bulk";
import type { Writer } from "@database/connection";
import { anyOf, countOf, hasRows } from "@database/expressions";
import { formatNumber } from "~/lib/numbers";
import { isPanelPath } from "~/lib/panel-path";
import { excerpt } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Activity, Actor } from "~/platform/changes.server";
import { Refusal, requireRecord, requireVersion } from "~/platform/refusal";
import { parseOldAddress, type OldAddress } from "./address.server";
import { findLivePage } from "./pages.server";
import { findStoredRedirect, isLive } from "./queries.server";
import { MAX_ADDRESSES, type AddressRow } from "./read.server";
import { findRedirect } from "./resolve.server";

const MAX_REDIRECTS = 50_000;
const ROWS_A_TURN = 100;
const PROBLEMS_SHOWN = 10;

export interface RedirectDraft {
  address: string;
  target: string;
}

export interface Intake {
  /** New or changed. */
  redirected: number;
  /** Listed for the owner to give a target. */
  waiting: number;
  /** They open a page of this site as they are. */
  live: number;
}

type Checked = OldAddress & { target: string };

/** All or nothing. A row with a target becomes a redirect, and one without waits for a proposal. */
export async function takeAddresses(app: App, actor: Actor, rows: AddressRow[]): Promise<Intake> {
  const [targeted, waiting] = [new Map<string, Checked & { row: number }>(), new Map<string, OldAddress>()];
  const problems: string[] = [];
  let live = 0;
  for (const [nth, { row, address, target }] of rows.entries()) {
    if (nth % ROWS_A_TURN === 0) await nextTurn();
    try {
      const old = oldAddressOf(address);
      if (await isLive(app, old)) live++;
      else if (target) {
        const path = await targetOf(app, target);
        const earlier = targeted.get(old.key);
        if (earlier && earlier.target !== path)
          throw new Refusal(t("admin:redirects.twice", { row: earlier.row }));
        targeted.set(old.key, { ...old, target: path, row });
      } else if (!(await findRedirect(app, old))) waiting.set(old.key, old);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (problems.push(t("sheet:rowProblem", { row, message: error.message })) === PROBLEMS_SHOWN) break;
    }
  }
  if (problems.length > 0) throw new Refusal([...problems, t("admin:redirects.nothingSaved")].join("\n"));
  await app.changes.commit(actor, async ({ tx, at }) => {
    insertRows(
      tx,
      "missingAddresses",
      [...waiting.values()].map(({ key, address }) => ({
        key,
        address,
        isListed: 1 as const,
        hits: 0,
        lastAt: at,
      })),
      () => "on conflict do update set isListed = 1, isIgnored = 0",
    );
    if ((await countOf(tx.selectFrom("missingAddresses").where("isListed", "=", 1))) > MAX_ADDRESSES)
      throw new Refusal(t("admin:redirects.tooManyWaiting", { max: formatNumber(MAX_ADDRESSES) }));
    await writeRedirects(tx, [...targeted.values()]);
    return { action: "redirects.imported", label: String(targeted.size + waiting.size) };
  });
  return { redirected: targeted.size, waiting: waiting.size, live };
}

/** Gives each waiting address its target. `field` names the input of one that is refused. */
export async function confirmTargets(
  app: App,
  actor: Actor,
  chosen: (RedirectDraft & { field?: string })[],
): Promise<number> {
  const checked: Checked[] = [];
  for (const [nth, { address, target, field }] of chosen.entries()) {
    if (nth % ROWS_A_TURN === 0) await nextTurn();
    checked.push({ ...oldAddressOf(address), target: await targetOf(app, target, field) });
  }
  if (checked.length === 0) throw new Refusal(t("admin:redirects.noneChosen"));
  await app.changes.commit(actor, async ({ tx }) => {
    await writeRedirects(tx, checked);
    return { action: "redirects.confirmed", label: String(checked.length) };
  });
  return checked.length;
}

/** Creates one, or with `id` replaces that one. */
export async function saveRedirect(
  app: App,
  actor: Actor,
  id: number | null,
  version: number,
  draft: RedirectDraft,
): Promise<Activity> {
  const old = oldAddressOf(draft.address, "address");
  if (await isLive(app, old)) throw new Refusal(t("admin:redirects.isLive"), { field: "address" });
  const target = await targetOf(app, draft.target, "target");
  return app.changes.commit(actor, async ({ tx }) => {
    if (await hasRows(tx.selectFrom("redirects").where("key", "=", old.key).where("id", "is not", id)))
      throw new Refusal(t("admin:redirects.taken"), { field: "address" });
    if (id !== null) {
      requireVersion(version, await findStoredRedirect(tx, id));
      await tx.updateTable("redirects").set({ key: old.key }).where("id", "=", id).execute();
    }
    await writeRedirects(tx, [{ ...old, target }]);
    return { action: "redirects.saved", label: old.address };
  });
}

export function deleteRedirect(app: App, actor: Actor, id: number): Promise<Activity> {
  return app.changes.commit(actor, async ({ tx }) => {
    const deleted = await tx
      .deleteFrom("redirects")
      .where("id", "=", id)
      .returning("address")
      .executeTakeFirst();
    return { action: "redirects.deleted", label: requireRecord(deleted).address };
  });
}

/** They keep their rows, so that another visit does not bring them back. */
export function ignoreAddresses(app: App, actor: Actor, ids: number[]): Promise<Activity> {
  return app.changes.commit(actor, async ({ tx }) => {
    await tx
      .updateTable("missingAddresses")
      .set({ isIgnored: 1, isListed: 0 })
      .where("id", "in", anyOf(ids))
      .execute();
    return { action: "redirects.ignored", label: String(ids.length) };
  });
}

async function writeRedirects(tx: Writer, redirects: Checked[]): Promise<void> {
  const rows = redirects.map(({ key, address, target }) => ({ key, address, target }));
  insertRows(
    tx,
    "redirects",
    rows,
    () =>
      "on conflict do update set address = excluded.address, target = excluded.target, version = version + 1",
  );
  if ((await countOf(tx.selectFrom("redirects"))) > MAX_REDIRECTS)
    throw new Refusal(t("admin:redirects.full", { max: formatNumber(MAX_REDIRECTS) }));
  await tx
    .deleteFrom("missingAddresses")
    .where("key", "in", anyOf(rows.map(({ key }) => key)))
    .execute();
}

function oldAddressOf(text: string, field?: string): OldAddress {
  const old = parseOldAddress(text);
  if (!old) throw new Refusal(t("admin:redirects.badAddress", { text: excerpt(text, 80) }), { field });
  if (isPanelPath(old.pathKey)) throw new Refusal(t("admin:redirects.isLive"), { field });
  return old;
}

/** Any host is dropped, so a redirect cannot leave the site. */
async function targetOf(app: App, text: string, field?: string): Promise<string> {
  const page = await findLivePage(app, parseOldAddress(text)?.address ?? "");
  if (!page) throw new Refusal(t("admin:redirects.badTarget", { text: excerpt(text, 80) }), { field });
  return page.path;
}
