import { z } from "zod";
import {
  SPECIFICATION_KINDS,
  SPECIFICATION_LIMITS as MAX,
  type SpecificationDraft,
} from "~/features/catalogue/specifications/specification";
import { t } from "~/locales/translate";
import { defineForm, type EditForm } from "~/platform/forms/define-form.server";
import { checkbox, line, requiredTextRule, textRule } from "~/platform/forms/fields.server";
import type { FormDefinition } from "~/platform/forms/submit.server";

export function specificationForm(): EditForm<SpecificationDraft> {
  return defineForm(
    {
      name: line().pipe(requiredTextRule(MAX.name)),
      kind: line().pipe(z.enum(SPECIFICATION_KINDS, t("admin:rules.required"))),
      unit: line().pipe(textRule(MAX.unit)),
      isFilter: checkbox(),
    },
    { label: (name) => t(`admin:specifications.fields.${name}`) },
  );
}

export function choiceForm(): FormDefinition<{ name: string; merge: boolean }> {
  return { schema: z.object({ name: line().pipe(requiredTextRule(MAX.choice)), merge: checkbox() }) };
}
