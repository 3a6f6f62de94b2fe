import { z } from "zod";
import { senderFields } from "~/features/sales/inbox/schema.server";
import { dayOf, isDay } from "~/lib/dates";
import { t } from "~/locales/translate";
import { line, paragraphs } from "~/platform/forms/fields.server";
import type { VisitorFormDefinition } from "~/platform/forms/visitor-form.server";

export interface RequestDraft {
  name: string;
  phone: string;
  email: string;
  company: string;
  city: string;
  neededBy: string | null;
  note: string;
}

function atMost(max: number): z.ZodString {
  return z.string().max(max, t("site:basket.request.tooLong", { max }));
}

export function requestForm(now: number): VisitorFormDefinition<RequestDraft> {
  const schema = z
    .object({
      name: senderFields().name,
      phone: senderFields().phone,
      email: senderFields().optionalEmail,
      company: line().pipe(atMost(100)),
      city: line().pipe(atMost(50)),
      needed_by: line()
        .refine((day) => day === "" || (isDay(day) && day >= dayOf(now)), t("site:basket.request.badDay"))
        .transform((day) => day || null),
      note: paragraphs().pipe(atMost(1000)),
    })
    .transform(({ needed_by: neededBy, ...rest }) => ({ ...rest, neededBy }));
  return { name: "request", schema, failure: t("errors.generic") };
}
