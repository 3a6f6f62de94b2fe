import { clsx } from "clsx";
import { useState, type ComponentProps, type ReactNode } from "react";
import { t } from "~/locales/translate";
import { ChoiceSearch } from "~/ui/forms/choice-search";
import { FEW_CHOICES, matching, optionOf } from "~/ui/forms/choices";
import { Select, type SelectOption } from "~/ui/select";
import { useHydrated } from "~/ui/use-hydrated";
import { useCategoryChoices, type CategoryChoices } from "./choices";

const INDENT = "\u2003";

interface Props extends Omit<ComponentProps<"select">, "defaultValue"> {
  categories: CategoryChoices;
  defaultValue?: string;
  before: SelectOption[];
  after?: SelectOption[];
  /** For a page with no room for a long list: its HTML holds only the first choices, or those that `category_search` finds. */
  sought?: string;
}

/** One category, in a form that is sent with GET. */
export function CategorySelect({
  categories,
  before,
  after = [],
  sought,
  className,
  ...select
}: Props): ReactNode {
  const choices = useCategoryChoices({ categories, note: () => "" });
  const hydrated = useHydrated();
  const [search, setSearch] = useState(sought ?? "");
  const [picked, setPicked] = useState(select.defaultValue);
  if (choices.length <= FEW_CHOICES)
    return (
      <Select options={[...before, ...choices.map(optionOf), ...after]} className={className} {...select} />
    );

  const isChosen = (value: string): boolean => value === picked || value === select.defaultValue;
  const isShortened = sought !== undefined && !hydrated;
  const matches = matching(choices, search);
  const found = new Set(
    isShortened
      ? matches.toSorted((a, b) => a.parents.length - b.parents.length).slice(0, FEW_CHOICES)
      : matches,
  );
  const options = choices
    .filter((choice) => found.has(choice) || isChosen(choice.value))
    .map((choice) =>
      search || isChosen(choice.value)
        ? optionOf(choice)
        : { value: choice.value, label: INDENT.repeat(choice.parents.length) + choice.label },
    );
  return (
    <div className={clsx("flex min-w-0 gap-2 sm:min-w-96", className)}>
      <ChoiceSearch
        name={isShortened ? "category_search" : undefined}
        defaultValue={sought}
        aria-label={t("admin:choices.searchCategory")}
        placeholder={t("admin:choices.searchCategory")}
        onSearch={setSearch}
        className={clsx("basis-2/5", sought === undefined && "noscript:hidden")}
      />
      <Select
        options={[...before, ...after, ...options]}
        className="grow basis-3/5"
        onChange={({ target }) => setPicked(target.value)}
        {...select}
      />
    </div>
  );
}
