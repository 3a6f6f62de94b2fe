import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { ChoiceList } from "~/ui/forms/choice-list";
import { FEW_CHOICES, optionOf } from "~/ui/forms/choices";
import { CheckboxGroupField, SelectField, type FieldProps } from "~/ui/forms/fields";
import type { SelectOption } from "~/ui/select";
import { useCategoryChoices, type CategoryOffer } from "./choices";

interface OneProps extends FieldProps, CategoryOffer {
  /** The label of the empty value. */
  blank?: string;
  /** Choices that are no category, after them. */
  extra?: SelectOption[];
}

/** One category, in an `ActionForm`. */
export function CategoryField({
  categories,
  only,
  note,
  blank = t("admin:products.chooseCategory"),
  extra = [],
  ...field
}: OneProps): ReactNode {
  const choices = useCategoryChoices({ categories, only, note });
  const none = { value: "", label: blank };
  if (choices.length <= FEW_CHOICES)
    return <SelectField {...field} options={[none, ...choices.map(optionOf), ...extra]} />;
  const others = [...(field.required ? [] : [none]), ...extra].map((option) => ({
    ...option,
    prefix: "",
    parents: [],
  }));
  return <ChoiceList {...field} type="radio" blank={blank} choices={[...others, ...choices]} />;
}

/** Any number of categories, in an `ActionForm`. With `covers`, a ticked one stands for those under it. */
export function CategoriesField({
  categories,
  only,
  note,
  covers,
  ...field
}: FieldProps & CategoryOffer & { covers?: boolean }): ReactNode {
  const choices = useCategoryChoices({ categories, only, note });
  if (choices.length <= FEW_CHOICES && choices.every(({ prefix }) => !prefix))
    return <CheckboxGroupField {...field} options={choices} />;
  return (
    <ChoiceList
      {...field}
      type="checkbox"
      blank={t("admin:products.chooseCategory")}
      {...{ choices, covers }}
    />
  );
}
