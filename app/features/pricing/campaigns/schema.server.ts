import { z } from "zod";
import { isDay } from "~/lib/dates";
import { parseIds } from "~/lib/ids";
import { formatNumber } from "~/lib/numbers";
import { linesOf } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { defineForm, image, type EditForm } from "~/platform/forms/define-form.server";
import {
  checkbox,
  line,
  number,
  numberRule,
  paragraphs,
  repeated,
  requiredTextRule,
  slugRule,
  textRule,
} from "~/platform/forms/fields.server";
import { CAMPAIGN_IMAGE, TARGETS, type AdminCampaign, type CampaignDraft } from "./campaign";
import { daysOf, periodOf } from "./period";
import { codesIn, productLine, type ChosenProduct } from "./product-lines";

const MAX_CHOSEN_PRODUCTS = 1000;
const YEARS = { first: 2020, last: 2099 };

function dayField(): z.ZodType<string> {
  return line().superRefine((text, context) => {
    const year = Number(text.slice(0, 4));
    if (text === "") context.addIssue(t("admin:rules.required"));
    else if (!isDay(text) || year < YEARS.first || year > YEARS.last)
      context.addIssue(t("admin:campaigns.badDay", YEARS));
  });
}

export function campaignForm(): EditForm<CampaignDraft, AdminCampaign & { chosen: ChosenProduct[] }> {
  const form = defineForm(
    {
      title: line().pipe(requiredTextRule(120)),
      slug: line().pipe(slugRule(80)),
      description: paragraphs().pipe(textRule(1000)),
      percent: { name: "discount", read: number(0).pipe(numberRule(1, 99)) },
      firstDay: dayField(),
      lastDay: dayField(),
      target: line().pipe(z.enum(TARGETS, t("admin:rules.required"))),
      categoryIds: { name: "categories", read: repeated().transform(parseIds) },
      productCodes: { name: "products", read: paragraphs().transform(codesIn) },
      conditions: paragraphs().pipe(textRule(3000)).transform(linesOf),
      active: { name: "is_active", read: checkbox() },
      featured: checkbox(),
      imageId: image(CAMPAIGN_IMAGE),
    },
    {
      label: (name) => t(`admin:campaigns.fields.${name}`),
      checks: [
        {
          test: ({ firstDay, lastDay }) => !isDay(firstDay) || !isDay(lastDay) || firstDay <= lastDay,
          path: ["last_day"],
          error: t("admin:campaigns.endsBeforeStart"),
        },
        {
          test: ({ target, productCodes }) =>
            target !== "products" || productCodes.length <= MAX_CHOSEN_PRODUCTS,
          path: ["products"],
          error: t("admin:campaigns.tooManyProducts", { max: formatNumber(MAX_CHOSEN_PRODUCTS) }),
        },
      ],
    },
  );
  return {
    ...form,
    schema: form.schema.transform(({ firstDay, lastDay, ...draft }) => ({
      ...draft,
      ...periodOf(firstDay, lastDay),
    })),
    valuesOf: (campaign) =>
      form.valuesOf({
        ...campaign,
        firstDay: daysOf(campaign).first,
        lastDay: daysOf(campaign).last,
        productCodes: campaign.chosen.map(productLine),
        imageId: campaign.picture?.id ?? null,
      }),
  };
}
