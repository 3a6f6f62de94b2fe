import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { ButtonLink } from "~/ui/button";
import { reviewsPath } from "./review";

/** Shown on a delivered order's page. */
export function ReviewInvitation({ token }: { token: string }): ReactNode {
  return (
    <div className="card flex flex-wrap items-center justify-between gap-x-6 gap-y-3 p-5 print:hidden">
      <p className="grow basis-64 text-sm text-muted">{t("site:reviews.intro")}</p>
      <ButtonLink to={reviewsPath(token)} variant="secondary" className="max-sm:grow">
        {t("site:reviews.rate")}
      </ButtonLink>
    </div>
  );
}
