import { z } from "zod";
import { followUpDayField } from "~/features/sales/quote-admin/schema.server";
import { t } from "~/locales/translate";
import { line, paragraphs, textRule } from "~/platform/forms/fields.server";
import type { FormDefinition } from "~/platform/forms/submit.server";
import type { Call } from "./commands.server";
import { RESULTS } from "./follow-up";

export function callForm(today: string): FormDefinition<Call> {
  const schema = z
    .object({
      result: line().pipe(z.enum(RESULTS, t("admin:rules.required"))),
      note: paragraphs().pipe(textRule(1000)),
      next_on: followUpDayField(today),
    })
    .transform(({ result, note, next_on }) => ({ result, note, nextOn: next_on }));
  return { schema };
}
