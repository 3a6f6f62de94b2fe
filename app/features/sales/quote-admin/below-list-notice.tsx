import type { ReactNode } from "react";
import { Link } from "react-router";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { Callout } from "~/ui/panel/callout";

export function BelowListNotice({ total }: { total: number }): ReactNode {
  if (total === 0) return null;
  return (
    <div className="mb-4">
      <Callout tone="attention" title={t("admin:quotes.belowList.notice", { number: formatNumber(total) })}>
        <Link to={href("/admin/quotes/below-list")} className="link py-3">
          {t("admin:quotes.belowList.open")}
        </Link>
      </Callout>
    </div>
  );
}
