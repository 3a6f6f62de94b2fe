import { sampleFaq } from "@database/sample/pages";
import { editedRows, headingOrigin, originOf, type SamplePart } from "~/platform/sample-part.server";
import { writeEntry, writeFaqCategory } from "./writes.server";

export const faqSample: SamplePart = {
  prepare: () =>
    Promise.resolve(async (change) => {
      for (const { name, entries } of sampleFaq) {
        const categoryId = await writeFaqCategory(change, name);
        for (const entry of entries) await writeEntry(change, { ...entry, categoryId });
      }
    }),
  async remove({ tx }) {
    await tx.deleteFrom("faqEntries").where("isSample", "=", 1).execute();
    // Keep the sample categories that still have questions, as the owner's own.
    await tx
      .updateTable("faqCategories")
      .set({ isSample: 0 })
      .where("id", "in", tx.selectFrom("faqEntries").select("categoryId"))
      .execute();
    await tx.deleteFrom("faqCategories").where("isSample", "=", 1).execute();
  },
  async findEdited(db) {
    const samples = sampleFaq.flatMap(({ entries }) => entries);
    return (await editedRows(db, "faqEntries", samples)).map(([row, sample]) => ({
      name: row.question,
      essential: [headingOrigin(row.question, sample.question), originOf(row.answer, sample.answer)],
      optional: [],
      remove: ({ tx }) => tx.deleteFrom("faqEntries").where("id", "=", row.id).execute(),
    }));
  },
};
