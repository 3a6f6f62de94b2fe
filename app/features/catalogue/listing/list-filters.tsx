import { clsx } from "clsx";
import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { Swatch } from "~/ui/swatch";
import { traitsOf } from "./list-state";
import type { FacetOption, Listing } from "./listing.server";

const MAX_IN_SIGHT = 16;

export function ListFilters({ listing }: { listing: Listing }): ReactNode {
  const { state } = listing;
  const traits = traitsOf(listing).filter(
    (trait) => listing.traits[trait] > 0 || state.traits.includes(trait),
  );
  return (
    <>
      <Group title={t("site:list.category")}>
        {listing.categories.map((option) => (
          <Option
            key={option.value}
            name="category"
            option={option}
            checked={state.categories.includes(option.value)}
          />
        ))}
      </Group>
      <Group title={t("site:list.trait")}>
        {traits.map((trait) => (
          <Option
            key={trait}
            name={trait}
            option={{ value: "1", label: t(`specs.${trait}`), total: listing.traits[trait] }}
            checked={state.traits.includes(trait)}
          />
        ))}
      </Group>
      {listing.finishGroups.map(({ name, options }) => (
        <Group key={name} title={name || t("site:product.finish")} scrolls={options.length > MAX_IN_SIGHT}>
          {options.map((option) => (
            <Option
              key={option.value}
              name="finish"
              option={option}
              checked={state.finishes.includes(option.value)}
            />
          ))}
        </Group>
      ))}
    </>
  );
}

function Group({
  title,
  scrolls,
  children,
}: {
  title: string;
  scrolls?: boolean;
  children: ReactNode[];
}): ReactNode {
  if (children.length === 0) return null;
  return (
    <div className="border-t py-4 lg:py-5">
      <fieldset className="min-w-0">
        <legend className="mb-1 font-semibold">{title}</legend>
        <div
          className={clsx(
            "grid gap-x-6 min-[23rem]:max-lg:grid-cols-2",
            scrolls && "-mx-1 max-h-72 overflow-y-auto px-1 lg:max-h-68 lg:pr-3",
          )}
        >
          {children}
        </div>
      </fieldset>
    </div>
  );
}

function Option({
  name,
  option,
  checked,
}: {
  name: string;
  option: FacetOption;
  checked: boolean;
}): ReactNode {
  return (
    <label className="flex min-h-11 min-w-0 cursor-pointer items-center gap-2.5 py-1 text-sm lg:min-h-8">
      <input type="checkbox" name={name} value={option.value} defaultChecked={checked} />
      {option.swatch && (
        <Swatch color={option.swatch} photo={option.photo} className={option.photo ? "size-6" : "size-3.5"} />
      )}
      <span className="min-w-0 flex-1">{option.label}</span>{" "}
      <span className="text-caption text-muted tabular-nums">{option.total}</span>
    </label>
  );
}
