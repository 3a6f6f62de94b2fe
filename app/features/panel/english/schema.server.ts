import { hash } from "node:crypto";
import { z } from "zod";
import type { English } from "~/features/settings/settings.server";
import { CURRENCIES, type Currency } from "~/lib/currency";
import { excerpt } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { defineForm, type EditForm } from "~/platform/forms/define-form.server";
import { checkbox, line, paragraphs, textRule } from "~/platform/forms/fields.server";
import type { FormDefinition, StoredForm } from "~/platform/forms/submit.server";
import { versionOfText } from "~/platform/tokens.server";
import type { Group, Phrase } from "./phrase";
import { productTextProblem } from "./products.server";

export function englishForm(): EditForm<English> {
  return defineForm(
    {
      isOn: checkbox(),
      currency: {
        read: line()
          .transform((code) => code || null)
          .pipe(z.enum(CURRENCIES, t("admin:prices.badChoice")).nullable()),
        show: (currency: Currency | null) => currency ?? "",
      },
    },
    { label: (name) => t(`admin:english.settings.fields.${name}`) },
  );
}

/** Named by its key rather than its position, because a page's phrases change as they are translated. */
export function inputOf(key: string): string {
  return `t_${hash("sha256", key).slice(0, 12)}`;
}

/** It changes with any of their Turkish or English. */
export function versionOf(phrases: Phrase[]): number {
  return versionOfText(JSON.stringify(phrases.map(({ key, source, text }) => [key, source, text])));
}

export function storedPhrases(phrases: Phrase[]): StoredForm {
  const values = phrases.flatMap(({ key, text, isStale }): [string, string][] => [
    [inputOf(key), text],
    ...(isStale ? [[`${inputOf(key)}_ok`, ""] as [string, string]] : []),
  ]);
  return {
    baseline: {
      version: versionOf(phrases),
      values: { keys: phrases.map(({ key }) => key), ...Object.fromEntries(values) },
    },
    pictures: [],
    labels: {
      keys: t("admin:english.turkish"),
      ...Object.fromEntries(phrases.map(({ key, source }) => [inputOf(key), `“${excerpt(source, 40)}”`])),
    },
  };
}

/** Gives the phrases that were edited or confirmed, with their new English. */
export function phrasesForm(group: Group, phrases: Phrase[]): FormDefinition<Phrase[]> {
  const fields = phrases.flatMap(({ key, source, text, isLong }): [string, z.ZodType<string | boolean>][] => {
    const read = isLong ? paragraphs() : line();
    const rule =
      group === "products"
        ? z.string().superRefine((typed, context) => {
            const message = productTextProblem(key, typed);
            if (message) context.addIssue({ code: "custom", message });
          })
        : textRule(Math.max(text.length, 2 * source.length + 200));
    return [
      [inputOf(key), read.pipe(rule)],
      [`${inputOf(key)}_ok`, checkbox()],
    ];
  });
  return {
    schema: z.object(Object.fromEntries(fields)).transform((sent) =>
      phrases.flatMap((phrase) => {
        const text = String(sent[inputOf(phrase.key)]);
        return text !== phrase.text || sent[`${inputOf(phrase.key)}_ok`] ? { ...phrase, text } : [];
      }),
    ),
  };
}
