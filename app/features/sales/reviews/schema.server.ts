import { z } from "zod";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { line, paragraphs } from "~/platform/forms/fields.server";
import type { VisitorFormDefinition } from "~/platform/forms/visitor-form.server";
import { MAX_NAME_LENGTH, MAX_TEXT_LENGTH, reviewFormName, type ReviewDraft } from "./review";

function upTo(max: number): z.ZodString {
  return z.string().max(max, t("site:reviews.rules.tooLong", { max: formatNumber(max) }));
}

export function reviewForm(productId: number): VisitorFormDefinition<ReviewDraft> {
  const schema = z.object({
    stars: line()
      .pipe(z.string().regex(/^[1-5]$/, t("site:reviews.rules.stars")))
      .transform(Number),
    text: paragraphs().pipe(upTo(MAX_TEXT_LENGTH)),
    name: line().pipe(upTo(MAX_NAME_LENGTH).min(2, t("site:reviews.rules.name"))),
  });
  return { name: reviewFormName(productId), schema, failure: t("errors.generic") };
}
