import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { useBoundField } from "~/ui/forms/fields";
import { Callout } from "~/ui/panel/callout";
import { CONFIRMATION_FIELD } from "./price-question";

/** Nothing, until a save comes back with a question about the price. */
export function PriceConfirmation(): ReactNode {
  const { field, control } = useBoundField(CONFIRMATION_FIELD);
  const question = field.errors?.[0];
  if (!question) return null;
  return (
    <Callout tone="attention" title={t("admin:prices.guard.title")}>
      <div id={field.descriptionId} className="space-y-1.5">
        {question.split("\n").map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      <label className="flex min-h-11 w-fit cursor-pointer items-center gap-3 font-medium">
        {/* The key clears the tick when the question changes. */}
        <input key={question} type="checkbox" value={question} {...control} />
        {t("admin:prices.guard.confirm")}
      </label>
    </Callout>
  );
}
