import { z } from "zod";
import { t } from "~/locales/translate";
import { defineForm, type EditForm } from "~/platform/forms/define-form.server";
import { line, requiredTextRule } from "~/platform/forms/fields.server";
import type { FinishDraft } from "./finish";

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

export function finishForm(): EditForm<FinishDraft> {
  const rules = finishRules();
  return defineForm(
    {
      name: line().pipe(rules.name),
      group: line(),
      swatch: line().pipe(rules.swatch),
      imageId: line().transform((id) => id || null),
    },
    { label: (name) => t(`admin:finishes.fields.${name === "swatch" ? name : "name"}`) },
  );
}
