import { X } from "lucide-react";
import type { ReactNode } from "react";
import type { Filter } from "~/features/catalogue/listing/list-state";
import type { Listing } from "~/features/catalogue/listing/listing.server";
import { t } from "~/locales/translate";
import { Link } from "~/ui/link";
import { own } from "~/ui/own";

interface Props {
  listing: Listing;
  addressWith: (filters: Filter[]) => string;
}

/** Above the products: chosen specifications and ranges, whose fields may be far down or folded away. */
export function ChosenFilters({ listing: { state, chips, problems }, addressWith }: Props): ReactNode {
  if (chips.length + problems.length === 0) return null;
  return (
    <div className="mb-4 flex flex-wrap gap-2 lg:mb-6">
      {chips.map(({ label, filter }) => (
        <Link
          key={filter.join()}
          to={addressWith(state.filters.filter((each) => each.join() !== filter.join()))}
          preventScrollReset
          rel="nofollow"
          aria-label={t("site:list.removeFilter", { label })}
          className="chip max-w-full"
        >
          <span className="truncate">{own(label)}</span>
          <X size={16} className="shrink-0 text-muted" />
        </Link>
      ))}
      {problems.map(({ name, message }) => (
        <p key={name} id={`${name}-problem`} role="alert" className="w-full text-sm text-danger">
          {message}
        </p>
      ))}
    </div>
  );
}
