import { SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { ButtonLink } from "~/ui/button";
import { EmptyState } from "~/ui/empty-state";

interface Props {
  title: string;
  /** The list without the filter. */
  to: string;
  label?: string;
}

/** The empty state of a list whose filter matches nothing. */
export function NoMatch({ title, to, label = t("clearFilters") }: Props): ReactNode {
  return (
    <EmptyState icon={SearchX} title={title}>
      <ButtonLink to={to} variant="secondary">
        {label}
      </ButtonLink>
    </EmptyState>
  );
}
