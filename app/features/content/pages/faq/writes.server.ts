import { insertRow, updateRow } from "@database/rows";
import { slugify } from "~/lib/slug";
import { t } from "~/locales/translate";
import type { Change } from "~/platform/changes.server";
import { nextPlace } from "~/platform/ordering.server";
import { Refusal } from "~/platform/refusal";
import type { EntryDraft, FaqEntry } from "./faq";
import { findFaqCategory, listFaqCategories } from "./queries.server";

/** A new question, or one that changes category, goes to the end of the category. */
export async function writeEntry(change: Change, draft: EntryDraft, existing?: FaqEntry): Promise<number> {
  const { tx, isSample } = change;
  if (draft.categoryId !== null && !(await findFaqCategory(tx, draft.categoryId)))
    throw new Refusal(t("admin:pages.faq.categoryGone"), { field: "category_id" });

  const row = { ...draft, isSample };
  const sortOrder = await nextPlace(tx, "faqEntries");
  if (!existing) return insertRow(tx, "faqEntries", { ...row, sortOrder });
  await updateRow(tx, "faqEntries", existing.id, {
    ...row,
    ...(existing.categoryId !== draft.categoryId && { sortOrder }),
  });
  return existing.id;
}

export async function writeFaqCategory(change: Change, name: string, id?: number): Promise<number> {
  const { tx, isSample } = change;
  const slug = slugify(name);
  if (slug === "") throw new Refusal(t("admin:pages.faq.categories.badName"), { field: "name" });
  if ((await listFaqCategories(tx)).some((other) => other.slug === slug && other.id !== id))
    throw new Refusal(t("admin:categories.nameTaken"), { field: "name" });

  const row = { name, slug, isSample };
  if (id === undefined)
    return insertRow(tx, "faqCategories", { ...row, sortOrder: await nextPlace(tx, "faqCategories") });
  await updateRow(tx, "faqCategories", id, row);
  return id;
}
