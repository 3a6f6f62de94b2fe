import { sql } from "kysely";
import type { Reader } from "@database/connection";
import { hasRows } from "@database/expressions";
import { indexTexts } from "~/features/catalogue/search/texts.server";
import { renderOwnText } from "~/features/content/pages/own-text.server";
import { TRANSLATED } from "~/features/settings/translated";
import { markdownToText } from "~/lib/markdown.server";
import type { App } from "~/platform/app.server";
import { cachedUntilChange } from "~/platform/cache.server";
import { translatedRows } from "~/platform/translations.server";
import type { Faq, FaqCategory, FaqEntry } from "./faq";

const getEntries = cachedUntilChange((app) => {
  const entries = app.db.read
    .selectFrom("faqEntries")
    .select(["id", "categoryId", "question", "answer"])
    .orderBy("sortOrder");
  return translatedRows(app, entries.execute(), TRANSLATED.faqEntries);
});

const getCategories = cachedUntilChange((app) =>
  translatedRows(app, listFaqCategories(app.db.read), TRANSLATED.faqCategories),
);

const getSearch = cachedUntilChange(async (app) => {
  const names = new Map<number | null, string>((await getCategories(app)).map(({ id, name }) => [id, name]));
  return indexTexts(
    (await getEntries(app)).map(({ id, categoryId, question, answer }) => ({
      id,
      text: [names.get(categoryId), question, markdownToText(answer)].join(" "),
    })),
  );
});

/** An unknown category slug, such as one from an old link, is ignored. */
export async function readFaq(app: App, search = "", categorySlug: string | null = null): Promise<Faq> {
  const categories = await getCategories(app);
  const chosen = categories.find(({ slug, entryCount }) => slug === categorySlug && entryCount > 0) ?? null;
  const found = search === "" ? null : (await getSearch(app))(search);
  const rows = (await getEntries(app)).filter(({ id }) => found?.includes(id) ?? true);
  const groups = (chosen ? [chosen] : [...categories, null]).map((category) => ({
    category,
    entries: rows
      .filter(({ categoryId }) => categoryId === (category?.id ?? null))
      .map(({ id, question, answer }) => ({
        id,
        question,
        answer: renderOwnText(answer),
        answerText: markdownToText(answer),
      })),
  }));
  return { categories, chosen, groups: groups.filter(({ entries }) => entries.length > 0) };
}

export function listFaqCategories(db: Reader): Promise<FaqCategory[]> {
  return db
    .selectFrom("faqCategories")
    .select(["id", "name", "slug", "version"])
    .select(
      sql<number>`(select count(*) from faqEntries where categoryId = faqCategories.id)`.as("entryCount"),
    )
    .orderBy("sortOrder")
    .execute();
}

export async function findFaqCategory(db: Reader, id: number): Promise<FaqCategory | undefined> {
  return (await listFaqCategories(db)).find((category) => category.id === id);
}

export function hasFaqEntries(db: Reader): Promise<boolean> {
  return hasRows(db.selectFrom("faqEntries"));
}

export function findEntry(db: Reader, id: number): Promise<FaqEntry | undefined> {
  return db
    .selectFrom("faqEntries")
    .select(["id", "categoryId", "question", "answer", "version"])
    .where("id", "=", id)
    .executeTakeFirst();
}
