import type { ReactNode } from "react";
import { useSite } from "~/features/settings/site";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";

/** A plain link, because the file is no page. */
export function CatalogueLink({ className }: { className: string }): ReactNode {
  return (
    useSite().offersCatalogue && (
      <a href={href("/catalogue.pdf")} rel="nofollow" className={className}>
        {t("site:downloadCatalogue")}
      </a>
    )
  );
}
