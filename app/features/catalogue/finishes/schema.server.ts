import { z } from "zod";
import { t } from "~/locales/translate";
import { line, requiredTextRule } from "~/platform/forms/fields.server";
import type { FormDefinition, StoredForm } from "~/platform/forms/submit.server";
import type { FinishDraft } from "./finish";
import type { AdminFinish } from "./queries.server";

export function finishRules(): { name: z.ZodString; swatch: z.ZodString } {
  return {
    // The product sheet writes a finish as Name|#rrggbb.
    name: requiredTextRule(40).regex(/^[^|]*$/, t("admin:finishes.noBar")),
    swatch: z
      .string()
      .toLowerCase()
      .regex(/^#[0-9a-f]{6}$/, t("admin:finishes.badSwatch")),
  };
}

export function finishForm(): FormDefinition<FinishDraft> {
  const rules = finishRules();
  return { schema: z.object({ name: line().pipe(rules.name), swatch: line().pipe(rules.swatch) }) };
}

export function storedFinishForm({ name, swatch, version }: AdminFinish): StoredForm {
  return {
    baseline: { version, values: { name, swatch } },
    pictures: [],
    labels: { name: t("admin:finishes.fields.name"), swatch: t("admin:finishes.fields.swatch") },
  };
}
