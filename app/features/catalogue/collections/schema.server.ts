import { z } from "zod";
import { parseId } from "~/lib/ids";
import { t } from "~/locales/translate";
import { defineForm, image, type EditForm } from "~/platform/forms/define-form.server";
import { line, paragraphs, requiredTextRule, textRule } from "~/platform/forms/fields.server";
import type { FormDefinition } from "~/platform/forms/submit.server";
import {
  COLLECTION_COVER,
  MAX_COLLECTION_NAME,
  MAX_COLLECTION_TEXT,
  type CollectionDraft,
} from "./collection";

export function collectionForm(): EditForm<CollectionDraft> {
  return defineForm(
    {
      name: line().pipe(requiredTextRule(MAX_COLLECTION_NAME)),
      description: paragraphs().pipe(textRule(MAX_COLLECTION_TEXT)),
      imageId: image(COLLECTION_COVER),
    },
    { label: (name) => t(`admin:collections.fields.${name}`) },
  );
}

/** A collection's id, or null for "none". */
export function collectionChoiceForm(): FormDefinition<number | null> {
  const choice = line().refine(
    (value) => value === "none" || parseId(value) !== null,
    t("admin:rules.required"),
  );
  return { schema: z.object({ collection_id: choice }).transform((form) => parseId(form.collection_id)) };
}
