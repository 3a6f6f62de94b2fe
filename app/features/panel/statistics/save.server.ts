import { setImmediate as nextTurn } from "node:timers/promises";
import { insertRows } from "@database/bulk";
import type { Tables } from "@database/tables";
import { getProductIndex } from "~/features/catalogue/search/product-index.server";
import { searchProducts } from "~/features/catalogue/search/queries.server";
import type { OldAddress } from "~/features/content/redirects/address.server";
import { countMissing, missingAddressOf } from "~/features/content/redirects/missing.server";
import { DAY, dayOf } from "~/lib/dates";
import { href } from "~/lib/href";
import { barePath, languageOfPath } from "~/lib/language";
import { cleanLine } from "~/lib/turkish-text";
import { inLanguage } from "~/locales/texts.server";
import type { App } from "~/platform/app.server";
import { mailOrigin } from "~/platform/mail/origin.server";
import { resolveAddress } from "~/platform/slugs.server";
import { pagePathOf, takeTally } from "./tally.server";

type Kind = Tables["visitCounts"]["kind"];

const KEPT_DAYS = 100;
/** Different keys on one day. */
const MAX_KEYS: Record<Kind, number> = { views: 1, source: 100, product: 1000, search: 100 };
const SEARCHES_A_SAVE = 30;
const MAX_SEARCH_LENGTH = 60;

/** Runs on a timer and at shutdown. It bypasses `changes.commit`, since a visit changes no page. */
export async function saveVisits(app: App): Promise<void> {
  const tally = takeTally(app);
  if (!tally) return;
  const counts: Record<Kind, Map<string, number>> = {
    views: new Map(),
    source: new Map(),
    product: new Map(),
    search: new Map(),
  };
  const add = (kind: Kind, key: string, total: number): void =>
    void counts[kind].set(key, (counts[kind].get(key) ?? 0) + total);
  const site = URL.parse((await mailOrigin(app)) ?? "")?.host;

  let searches = 0;
  for (const [nth, [address, total]] of [...tally.pages].entries()) {
    if (nth % 100 === 0) await nextTurn();
    const [whole = "", query] = address.split(/\?(.*)/s);
    const path = barePath(pagePathOf(whole));
    add("views", "", total);
    const slug = /^\/product\/([^/]+)$/.exec(path)?.[1];
    const id = slug && (await resolveAddress(app.db.read, "products", slug));
    if (id) add("product", String(id), total);
    const text =
      path === href("/products")
        ? cleanLine(new URLSearchParams(query).get("search") ?? "").toLocaleLowerCase(languageOfPath(whole))
        : "";
    if (
      mayKeep(text) &&
      searches++ < SEARCHES_A_SAVE &&
      (await inLanguage(languageOfPath(whole), () => findsNothing(app, text)))
    )
      add("search", text, total);
  }
  for (const [host, total] of tally.sources) if (host !== site) add("source", sourceOf(host), total);

  const missing = new Map<string, [OldAddress, number]>();
  for (const [url, total] of tally.missing) {
    const old = missingAddressOf(url.trim(), !url.startsWith(" "));
    if (old) missing.set(old.key, [old, (missing.get(old.key)?.[1] ?? 0) + total]);
  }
  if (counts.views.size + missing.size === 0) return;

  const day = dayOf(app.now());
  await app.db.write(async (tx) => {
    for (const [kind, totals] of Object.entries(counts) as [Kind, Map<string, number>][]) {
      const stored = await tx
        .selectFrom("visitCounts")
        .select("key")
        .where("kind", "=", kind)
        .where("day", "=", day)
        .execute();
      const known = new Set(stored.map(({ key }) => key));
      const rows = [...totals].flatMap(([key, total]) =>
        known.has(key) || (known.size < MAX_KEYS[kind] && known.add(key)) ? { kind, day, key, total } : [],
      );
      insertRows(tx, "visitCounts", rows, () => "on conflict do update set total = total + excluded.total");
    }
    await countMissing(tx, app.now(), [...missing.values()]);
  });
}

export async function pruneVisits(app: App): Promise<void> {
  const day = dayOf(app.now() - KEPT_DAYS * DAY);
  const kinds = Object.keys(MAX_KEYS) as Kind[];
  await app.db.write((tx) =>
    tx.deleteFrom("visitCounts").where("kind", "in", kinds).where("day", "<", day).execute(),
  );
}

export async function findsNothing(app: App, text: string): Promise<boolean> {
  const index = await getProductIndex(app);
  const { set } = await searchProducts(app, index, text);
  return set.every((bits, at) => (bits & (index.sets.active[at] ?? 0)) === 0);
}

/** Not what may be somebody's address or number. */
function mayKeep(text: string): boolean {
  return (
    text.length > 1 &&
    text.length <= MAX_SEARCH_LENGTH &&
    !text.includes("@") &&
    text.replace(/\D/g, "").length < 7
  );
}

/** One name for a site's many hosts and apps. */
function sourceOf(host: string): string {
  const name = host
    .toLowerCase()
    .replace(/:\d+$/, "")
    .replace(/^(www|m|l|lm)\./, "")
    .slice(0, 60);
  if (/^(mail\.google\.com|com\.google\.android\.gm)$/.test(name)) return "gmail";
  return (
    /(?:^|\.)(google|bing|yandex|instagram|facebook|linkedin|youtube|pinterest|whatsapp)(?:\.|$)/.exec(
      name,
    )?.[1] ?? name
  );
}
