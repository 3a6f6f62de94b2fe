import { t } from "~/locales/translate";
import { defineForm } from "~/platform/forms/define-form.server";
import { line, requiredTextRule, textRule } from "~/platform/forms/fields.server";
import type { FormDefinition } from "~/platform/forms/submit.server";
import type { OffsiteStore } from "./setting.server";

export type TypedStore = Pick<OffsiteStore, "endpoint" | "bucket" | "region" | "accessKey" | "secretKey">;

export function storeForm(): FormDefinition<TypedStore> {
  const key = line().pipe(requiredTextRule(200).regex(/^[\w+/=.-]*$/, t("admin:offsite.badKey")));
  return defineForm(
    {
      endpoint: line()
        .pipe(requiredTextRule(250))
        .transform((text) => (/^https?:\/\//i.test(text) ? text : `https://${text}`).replace(/\/+$/, ""))
        .refine((text) => /^https?:\/\/[\w.-]+(:\d{1,5})?$/i.test(text), t("admin:offsite.badEndpoint"))
        .transform((text) => text.toLowerCase()),
      bucket: line().pipe(requiredTextRule(63).regex(/^(\w[\w.-]+\w)?$/, t("admin:offsite.badBucket"))),
      region: line().pipe(textRule(40).regex(/^[\w-]*$/, t("admin:offsite.badRegion"))),
      accessKey: key,
      secretKey: key,
    },
    { label: (name) => t(`admin:offsite.fields.${name}`), secretFields: ["secret_key"] },
  );
}
