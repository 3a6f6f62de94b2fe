import { z } from "zod";
import { excerpt, foldText, linesOf } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { defineForm, image, rows, type EditForm } from "~/platform/forms/define-form.server";
import { line, paragraphs, requiredTextRule, textRule } from "~/platform/forms/fields.server";
import type { FormDefinition } from "~/platform/forms/submit.server";
import { MAX_FINISH_NAME_LENGTH, type FinishDraft } from "./finish";
import { FINISH_PHOTO, FINISH_PHOTOS, MAX_LISTED_NAMES } from "./library";

export interface FinishList {
  group: string;
  names: string[];
  photos: { id: string; name: string }[];
}

/** The product sheet writes a finish as `Group: Name|#rrggbb`. */
export function finishRules(): Record<"name" | "group" | "swatch", z.ZodString> {
  return {
    name: requiredTextRule(MAX_FINISH_NAME_LENGTH).regex(/^[^|]*$/, t("admin:finishes.noBar")),
    group: textRule(MAX_FINISH_NAME_LENGTH).regex(/^[^:|]*$/, t("admin:finishes.badGroup")),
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
      group: line().pipe(rules.group),
      swatch: line().pipe(rules.swatch),
      imageId: image(FINISH_PHOTO),
    },
    { label: (name) => t(`admin:finishes.fields.${name}`) },
  );
}

export function groupForm(): FormDefinition<string> {
  return { schema: z.object({ group: line().pipe(finishRules().group) }).transform(({ group }) => group) };
}

export function finishListForm(): FormDefinition<FinishList> {
  const rules = finishRules();
  const photo = defineForm({ id: line(), name: line().pipe(rules.name) }, { label: (name) => name });
  const { max } = FINISH_PHOTOS;
  const schema = z.object({
    group: line().pipe(rules.group),
    names: paragraphs()
      .transform(linesOf)
      .superRefine((names, context) => {
        if (names.length > MAX_LISTED_NAMES)
          return context.addIssue(t("admin:finishes.many.tooManyNames", { max: MAX_LISTED_NAMES }));
        for (const name of new Set(names))
          for (const { message } of rules.name.safeParse(name).error?.issues ?? [])
            context.addIssue(`“${excerpt(name, 60)}”: ${message}`);
      }),
    photos: rows(photo, max, t("admin:images.tooMany", { max })).read.superRefine((photos, context) => {
      const keys = photos.map(({ name }) => foldText(name));
      for (const [index, key] of keys.entries())
        if (keys.indexOf(key) < index)
          context.addIssue({
            code: "custom",
            path: [index, "name"],
            message: t("admin:finishes.many.repeated"),
          });
    }),
  });
  return {
    schema: schema.refine(({ names, photos }) => names.length + photos.length > 0, {
      path: ["names"],
      message: t("admin:finishes.many.nothing"),
    }),
  };
}
