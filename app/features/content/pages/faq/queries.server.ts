import { sql } from "kysely";
import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import { indexTexts } from "~/features/catalogue/search/texts.server";
import { markdownToText, renderMarkdown } from "~/lib/markdown.server";
import type { App } from "~/platform/app.server";
import { cachedUntilChange } from "~/platform/cache.server";
import type { Faq, FaqCategory, FaqEntry } from "./faq";

const getSearch = cachedUntilChange(async ({ db }) =>
  indexTexts(
    await db.read
      .selectFrom("faqEntries")
      .leftJoin("faqCategories", "faqCategories.id", "categoryId")
      .select(["faqEntries.id", sql<string>`concat_ws(' ', name, searchKey)`.as("text")])
      .execute(),
  ),
);

/** An unknown category slug, such as one from an old link, is ignored. */
export async function readFaq(app: App, search = "", categorySlug: string | null = null): Promise<Faq> {
  const db = app.db.read;
  const categories = await listFaqCategories(db);
  const chosen = categories.find(({ slug, entryCount }) => slug === categorySlug && entryCount > 0) ?? null;
  const all = db.selectFrom("faqEntries").select(["id", "categoryId", "question", "answer"]);
  const found = search === "" ? all : all.where("id", "in", anyOf((await getSearch(app))(search)));
  const rows = await found.orderBy("sortOrder").execute();
  const groups = (chosen ? [chosen] : [...categories, null]).map((category) => ({
    category,
    entries: rows
      .filter(({ categoryId }) => categoryId === (category?.id ?? null))
      .map(({ id, question, answer }) => ({
        id,
        question,
        answer: renderMarkdown(answer),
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

export function findEntry(db: Reader, id: number): Promise<FaqEntry | undefined> {
  return db
    .selectFrom("faqEntries")
    .select(["id", "categoryId", "question", "answer", "version"])
    .where("id", "=", id)
    .executeTakeFirst();
}
