import { z } from "zod";
import { parseIds } from "~/lib/ids";
import { t } from "~/locales/translate";
import { line, repeated } from "~/platform/forms/fields.server";
import type { FormDefinition } from "~/platform/forms/submit.server";
import type { Offer } from "./commands.server";

function mode(): z.ZodType<Offer["mode"]> {
  return line().pipe(z.enum(["give", "take"], t("admin:rules.required")));
}

/** For products that are already chosen. */
export function finishChoiceForm(): FormDefinition<Offer> {
  return {
    schema: z
      .object({ mode: mode(), groups: repeated(), finishes: repeated().transform(parseIds) })
      .refine(({ groups, finishes }) => groups.length + finishes.length > 0, {
        path: ["finishes"],
        message: t("admin:finishes.noneSelected"),
      })
      .transform(({ finishes, ...offer }) => ({ ...offer, finishIds: finishes })),
  };
}

/** For finishes that are already chosen. */
export function categoryChoiceForm(): FormDefinition<{ mode: Offer["mode"]; categories: number[] }> {
  return {
    schema: z.object({
      mode: mode(),
      categories: repeated()
        .transform(parseIds)
        .refine((ids) => ids.length > 0, t("admin:finishes.offer.noCategory")),
    }),
  };
}
