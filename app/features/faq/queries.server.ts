import { sql } from "kysely";
import type { Reader } from "@database/connection";
import { markdownToText, renderMarkdown } from "~/lib/markdown.server";
import { foldText } from "~/lib/turkish-text";
import type { Faq, FaqCategory, FaqEntry } from "./faq";

/** A category that is unknown, perhaps renamed since a link was shared, narrows nothing. */
export async function readFaq(db: Reader, search = "", categorySlug: string | null = null): Promise<Faq> {
  const categories = await listFaqCategories(db);
  const chosen = categories.find(({ slug, entryCount }) => slug === categorySlug && entryCount > 0) ?? null;
  const rows = await db
    .selectFrom("faqEntries")
    .select(["id", "categoryId", "question", "answer"])
    .where(sql<boolean>`instr(searchKey, ${foldText(search)})`)
    .orderBy("sortOrder")
    .execute();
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
