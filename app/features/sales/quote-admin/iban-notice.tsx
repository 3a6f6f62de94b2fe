import type { ReactNode } from "react";
import { Link } from "react-router";
import { useIsAdmin } from "~/features/users/use-user";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { Callout } from "~/ui/panel/callout";

/** For a payment plan that has no account to pay into. */
export function IbanNotice(): ReactNode {
  return (
    <Callout tone="attention" title={t("admin:orders.iban.title")}>
      <p>{t("admin:orders.iban.text")}</p>
      {useIsAdmin() && (
        <Link to={href("/admin/settings/:section", { section: "legal" })} className="link py-3">
          {t("admin:orders.iban.link")}
        </Link>
      )}
    </Callout>
  );
}
