import type { ReactNode } from "react";
import { splitIds } from "~/lib/ids";
import { t } from "~/locales/translate";
import { ChoiceList } from "~/ui/forms/choice-list";
import { FieldNotes, useBoundField } from "~/ui/forms/fields";
import { useHydrated } from "~/ui/use-hydrated";
import { FinishChoices } from "./finish-choices";
import { finishChoice, FINISHES_IN_HTML, type FinishOption } from "./finish-options";

interface Props {
  finishes: FinishOption[];
  label: string;
  hint?: string;
}

/** Any number of the library's finishes, as the input `finishes`. */
export function FinishesField({ finishes, label, hint }: Props): ReactNode {
  const { field, initial, choice } = useBoundField("finishes");
  const hydrated = useHydrated();
  if (!hydrated && finishes.length > FINISHES_IN_HTML)
    return (
      <ChoiceList
        name={choice.name}
        label={label}
        hint={hint}
        type="checkbox"
        blank={t("admin:products.chooseFinishes")}
        choices={finishes.map(finishChoice)}
        className="scripted:pointer-events-none"
      />
    );
  return (
    <fieldset aria-describedby={field.descriptionId} className="min-w-0">
      <legend className="mb-1.5 text-sm font-medium">{label}</legend>
      <FinishChoices finishes={finishes} initial={splitIds(initial)} input={choice} />
      <FieldNotes field={field} hint={hint} />
    </fieldset>
  );
}
