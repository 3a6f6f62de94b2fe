import { z } from "zod";
import { valueList } from "~/lib/forms";
import { parseId } from "~/lib/ids";
import { cleanLine } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { defineForm, type EditForm } from "~/platform/forms/define-form.server";
import { line, requiredTextRule } from "~/platform/forms/fields.server";
import type { FormDefinition } from "~/platform/forms/submit.server";
import { MAX_ADDRESS_LENGTH } from "./address.server";
import type { RedirectDraft } from "./commands.server";

export function redirectForm(): EditForm<RedirectDraft> {
  const address = line().pipe(requiredTextRule(MAX_ADDRESS_LENGTH));
  return defineForm({ address, target: address }, { label: (name) => t(`admin:redirects.fields.${name}`) });
}

/** Gives the targets that are filled in, each with its input, which is named after its waiting address. */
export function targetsForm(): FormDefinition<{ id: number; field: string; target: string }[]> {
  const schema = z.record(z.string(), z.unknown()).transform((sent) =>
    Object.entries(sent).flatMap(([field, value]) => {
      const [id, target] = [parseId(/^target_(\d+)$/.exec(field)?.[1]), cleanLine(valueList(value)[0] ?? "")];
      return id && target ? { id, field, target } : [];
    }),
  );
  return { schema };
}
