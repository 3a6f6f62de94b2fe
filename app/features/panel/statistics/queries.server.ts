import { setImmediate as nextTurn } from "node:timers/promises";
import { sql } from "kysely";
import type { Reader } from "@database/connection";
import { countOf } from "@database/expressions";
import type { Tables } from "@database/tables";
import { listNames, allProducts } from "~/features/catalogue/products/queries.server";
import { REQUEST } from "~/features/sales/quotes/quote";
import { englishSetting } from "~/features/settings/settings.server";
import { DAY, dayOf, startOf } from "~/lib/dates";
import { inLanguage } from "~/locales/texts.server";
import type { App } from "~/platform/app.server";
import { findsNothing } from "./save.server";

export const PERIODS = [7, 30, 90] as const;
const SHOWN = 10;

export interface Ranked {
  label: string;
  total: number;
  productId?: number;
}

export interface Statistics {
  days: { day: string; total: number }[];
  requests: number;
  visits: number;
  sources: Ranked[];
  viewed: Ranked[];
  asked: Ranked[];
  searches: Ranked[];
  synonyms: { typed: string; meaning: string }[];
}

export async function readStatistics(app: App, period: number): Promise<Statistics> {
  const db = app.db.read;
  const dates = Array.from({ length: period }, (_, nth) => dayOf(app.now() - (period - 1 - nth) * DAY));
  const [first = ""] = dates;
  const totalsOf = async (
    kind: Tables["visitCounts"]["kind"],
    by: "key" | "day" = "key",
  ): Promise<Ranked[]> => {
    await nextTurn();
    return db
      .selectFrom("visitCounts")
      .select([`${by} as label`, sql<number>`sum(total)`.as("total")])
      .where("kind", "=", kind)
      .where("day", ">=", first)
      .groupBy(by)
      .orderBy("total", "desc")
      .execute();
  };
  const views = new Map((await totalsOf("views", "day")).map(({ label, total }) => [label, total]));
  const sources = await totalsOf("source");

  // Sample quotes are not counted.
  const requests = db
    .selectFrom("quotes")
    .innerJoin("quoteRevisions", (join) =>
      join.onRef("quoteId", "=", "quotes.id").on("revision", "=", REQUEST),
    )
    .where("quotes.createdAt", ">=", startOf(first))
    .where("status", "<>", "spam")
    .where("quotes.isSample", "=", 0);
  const asked = await requests
    .innerJoin("quoteLines", "revisionId", "quoteRevisions.id")
    .select([sql<string>`productId`.as("label"), sql<number>`count(distinct quotes.id)`.as("total")])
    // The plus keeps SQLite from walking the lines of all years in the order of their products.
    .where(sql`+productId`, "is not", null)
    .groupBy(sql`+productId`)
    .orderBy("total", "desc")
    .limit(SHOWN)
    .execute();

  const searches: Ranked[] = [];
  for (const search of (await totalsOf("search")).slice(0, 4 * SHOWN)) {
    await nextTurn();
    if (searches.length < 2 * SHOWN && (await stillFindsNothing(app, search.label))) searches.push(search);
  }
  return {
    days: dates.map((day) => ({ day, total: views.get(day) ?? 0 })),
    requests: await countOf(requests),
    visits: sources.reduce((sum, { total }) => sum + total, 0),
    sources: sources.slice(0, SHOWN),
    viewed: await named(db, await totalsOf("product")),
    asked: await named(db, asked),
    searches,
    synonyms: await db.selectFrom("searchSynonyms").select(["typed", "meaning"]).orderBy("phrase").execute(),
  };
}

/** An English search is judged in English too. */
async function stillFindsNothing(app: App, text: string): Promise<boolean> {
  if (!(await findsNothing(app, text))) return false;
  return !(await englishSetting.get(app)).isOn || inLanguage("en", () => findsNothing(app, text));
}

/** From ids, without the products that have been deleted. */
async function named(db: Reader, ranked: Ranked[]): Promise<Ranked[]> {
  const top = ranked.slice(0, 3 * SHOWN);
  const names = new Map(
    (
      await listNames(
        allProducts(
          db,
          top.map(({ label }) => Number(label)),
        ),
      )
    ).map(({ id, name }) => [id, name]),
  );
  return top
    .flatMap(({ label, total }) => {
      const name = names.get(Number(label));
      return name ? { label: name, total, productId: Number(label) } : [];
    })
    .slice(0, SHOWN);
}
