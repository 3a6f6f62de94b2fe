import { sampleReviews } from "@database/sample/reviews";
import { productsWithCodes } from "~/features/catalogue/products/queries.server";
import { DAY } from "~/lib/dates";
import { t } from "~/locales/translate";
import type { Change } from "~/platform/changes.server";
import type { SamplePart } from "~/platform/sample-part.server";

async function write({ tx, at, isSample }: Change): Promise<void> {
  const rows = sampleReviews.map(({ daysAgo, code, ...review }) => ({
    ...review,
    quoteId: tx.selectFrom("quotes").select("id").where("name", "=", review.name),
    productId: productsWithCodes(tx, [code]).select("id"),
    consentText: t("site:reviews.notice"),
    isSample,
    createdAt: at - daysAgo * DAY,
  }));
  await tx.insertInto("reviews").values(rows).execute();
}

/** Must be loaded after the sample quotes. */
export const reviewsSample: SamplePart = {
  prepare: () => Promise.resolve(write),
  async remove({ tx }) {
    await tx.deleteFrom("reviews").where("isSample", "=", 1).execute();
  },
};
