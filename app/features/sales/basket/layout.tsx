import { ClipboardList } from "lucide-react";
import type { ReactNode } from "react";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { ButtonLink } from "~/ui/button";
import { EmptyState } from "~/ui/empty-state";

export const TWO_COLUMNS =
  "mt-2 grid items-start gap-x-14 gap-y-4 lg:mt-6 lg:grid-cols-[minmax(0,1fr)_24rem]";

export function SummaryCard({ children }: { children: ReactNode }): ReactNode {
  return (
    <section
      aria-label={t("site:basket.summary")}
      className="flex min-w-0 flex-col gap-4 lg:sticky lg:top-24 lg:mt-4 lg:rounded-xl lg:border lg:bg-surface lg:p-6"
    >
      {children}
    </section>
  );
}

export function EmptyBasket(): ReactNode {
  return (
    <EmptyState icon={ClipboardList} title={t("site:basket.empty")} text={t("site:basket.emptyText")}>
      <ButtonLink to={href("/products")}>{t("site:exploreProducts")}</ButtonLink>
      <ButtonLink to={href("/quote/paste")} variant="secondary">
        {t("site:basket.paste")}
      </ButtonLink>
    </EmptyState>
  );
}
