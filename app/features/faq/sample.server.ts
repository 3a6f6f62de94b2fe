import { sampleFaq } from "@database/sample/pages";
import type { Change } from "~/platform/changes.server";
import { writeEntry, writeFaqCategory } from "./writes.server";

export async function writeSampleFaq(change: Change): Promise<void> {
  for (const { name, entries } of sampleFaq) {
    const categoryId = await writeFaqCategory(change, name);
    for (const entry of entries) await writeEntry(change, { ...entry, categoryId });
  }
}

/** A sample category that holds one of the owner's questions becomes the owner's too. */
export async function removeSampleFaq({ tx }: Change): Promise<void> {
  await tx.deleteFrom("faqEntries").where("isSample", "=", 1).execute();
  await tx
    .updateTable("faqCategories")
    .set({ isSample: 0 })
    .where("id", "in", tx.selectFrom("faqEntries").select("categoryId"))
    .execute();
  await tx.deleteFrom("faqCategories").where("isSample", "=", 1).execute();
}
