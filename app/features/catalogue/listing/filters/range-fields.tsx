import type { ReactNode } from "react";
import { valuesOf } from "~/features/catalogue/listing/list-state";
import type { Listing } from "~/features/catalogue/listing/listing.server";
import { t } from "~/locales/translate";
import { Button } from "~/ui/button";
import { own } from "~/ui/own";
import { MAX_RANGE_TEXT, RANGE_ENDS, type FilterRange } from "./facet";

interface Props {
  ranges: FilterRange[];
  /** The group's, which a range of the same name need not repeat. */
  title: string;
  listing: Listing;
}

export function RangeFields({ ranges, title, listing: { state, problems } }: Props): ReactNode {
  return (
    <div className="grid gap-3 max-lg:max-w-sm">
      {ranges.map(({ name, label, unit, bounds }) => (
        <div key={name}>
          {label !== title && <p className="mb-1 text-sm">{own(label)}</p>}
          <div className="flex items-center gap-2 text-sm text-muted">
            {RANGE_ENDS.map((end, nth) => {
              const field = `${name}.${end}`;
              const isInvalid = problems.some((problem) => problem.name === field);
              return [
                nth > 0 && "–",
                <input
                  key={end}
                  name={field}
                  inputMode="decimal"
                  autoComplete="off"
                  maxLength={MAX_RANGE_TEXT}
                  defaultValue={valuesOf(state.filters, field)[0] ?? ""}
                  placeholder={bounds[nth]}
                  aria-label={t(`site:list.${end}`, { label: unit ? `${label} (${unit})` : label })}
                  aria-invalid={isInvalid}
                  aria-describedby={isInvalid ? `${field}-problem` : undefined}
                  className="control px-2.5"
                />,
              ];
            })}
            {unit && <span className="max-w-16 min-w-5 shrink-0">{unit}</span>}
          </div>
        </div>
      ))}
      <Button variant="secondary" className="noscript:hidden">
        {t("apply")}
      </Button>
    </div>
  );
}
