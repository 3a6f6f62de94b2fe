import { z } from "zod";
import { isDay } from "~/lib/dates";
import { parseIds } from "~/lib/ids";
import { formatNumber } from "~/lib/numbers";
import { linesOf } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { fieldLabels } from "~/platform/forms/conflict.server";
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
import type { FormDefinition, StoredForm } from "~/platform/forms/submit.server";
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

export function campaignForm(): FormDefinition<CampaignDraft> {
  const schema = z
    .object({
      title: line().pipe(requiredTextRule(120)),
      slug: line().pipe(slugRule(80)),
      description: paragraphs().pipe(textRule(1000)),
      discount: number(0).pipe(numberRule(1, 99)),
      first_day: dayField(),
      last_day: dayField(),
      target: line().pipe(z.enum(TARGETS, t("admin:rules.required"))),
      categories: repeated().transform(parseIds),
      products: paragraphs().transform(codesIn),
      conditions: paragraphs().pipe(textRule(3000)),
      is_active: checkbox(),
      featured: checkbox(),
      image: line(),
    })
    .refine((form) => !isDay(form.first_day) || !isDay(form.last_day) || form.first_day <= form.last_day, {
      path: ["last_day"],
      message: t("admin:campaigns.endsBeforeStart"),
    })
    .refine((form) => form.target !== "products" || form.products.length <= MAX_CHOSEN_PRODUCTS, {
      path: ["products"],
      message: t("admin:campaigns.tooManyProducts", { max: formatNumber(MAX_CHOSEN_PRODUCTS) }),
    })
    .transform((form) => ({
      title: form.title,
      slug: form.slug,
      description: form.description,
      percent: form.discount,
      ...periodOf(form.first_day, form.last_day),
      target: form.target,
      categoryIds: form.categories,
      productCodes: form.products,
      conditions: linesOf(form.conditions),
      active: form.is_active,
      featured: form.featured,
      imageId: form.image || null,
    }));
  return { schema, images: CAMPAIGN_IMAGE };
}

export function storedCampaignForm(campaign: AdminCampaign, chosen: ChosenProduct[]): StoredForm {
  const days = daysOf(campaign);
  const values = {
    title: campaign.title,
    slug: campaign.slug,
    description: campaign.description,
    discount: String(campaign.percent),
    first_day: days.first,
    last_day: days.last,
    target: campaign.target,
    categories: campaign.categories.map(({ id }) => String(id)),
    products: chosen.map(productLine).join("\n"),
    conditions: campaign.conditions.join("\n"),
    is_active: campaign.active ? "on" : "",
    featured: campaign.featured ? "on" : "",
    image: campaign.picture?.id ?? "",
  };
  return {
    baseline: { version: campaign.version, values },
    pictures: campaign.picture ? [campaign.picture] : [],
    labels: fieldLabels(values, (name) => t(`admin:campaigns.fields.${name}`)),
  };
}
