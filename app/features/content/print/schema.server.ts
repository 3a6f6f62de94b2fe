import { z } from "zod";
import { codesIn } from "~/features/pricing/campaigns/product-lines";
import { parseId } from "~/lib/ids";
import { LANGUAGES, type Language } from "~/lib/language";
import { t } from "~/locales/translate";
import { defineForm, type EditForm } from "~/platform/forms/define-form.server";
import { number, checkbox, line, numberRule, paragraphs } from "~/platform/forms/fields.server";
import type { FormDefinition } from "~/platform/forms/submit.server";
import { PRINT_KINDS, type PrintOrder } from "./order";

export function printForm(): FormDefinition<PrintOrder & { language: Language }> {
  const choice = <const Option extends string>(options: readonly Option[]): z.ZodType<Option> =>
    line()
      .transform((text) => text || options[0])
      .pipe(z.enum(options, t("admin:prices.badChoice")));
  const { schema } = defineForm(
    {
      kind: choice(PRINT_KINDS),
      language: choice(LANGUAGES),
      sections: choice(["categories", "collections"]),
      categoryId: line().transform(parseId),
      collectionId: line().transform(parseId),
      productCodes: { name: "products", read: paragraphs().transform(codesIn) },
      withPrices: checkbox(),
      dealerPercent: number(2).pipe(numberRule(0, 90).nullable()),
    },
    { label: (name) => t(`admin:print.fields.${name}`) },
  );
  return {
    schema: schema.transform((order) =>
      order.kind === "catalogue" ? { ...order, dealerPercent: null } : { ...order, withPrices: true },
    ),
  };
}

export function downloadForm(): EditForm<{ isOffered: boolean; withPrices: boolean }> {
  return defineForm(
    { isOffered: checkbox(), withPrices: checkbox() },
    { label: (name) => t(`admin:print.download.fields.${name}`) },
  );
}
