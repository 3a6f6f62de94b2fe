import type { ReactNode } from "react";
import { Link } from "react-router";
import { useIsAdmin } from "~/features/users/use-user";
import type { Currency } from "~/lib/currency";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { Callout } from "~/ui/panel/callout";

/** For a payment plan, or a quote in another currency, that has no account to pay into. */
export function IbanNotice({ currency }: { currency: Currency }): ReactNode {
  return (
    <Callout tone="attention" title={t("admin:orders.iban.title")}>
      <p>{t(currency === "TRY" ? "admin:orders.iban.text" : "admin:orders.iban.foreign", { currency })}</p>
      {useIsAdmin() && (
        <Link
          to={href("/admin/settings/:section", { section: currency === "TRY" ? "legal" : "accounts" })}
          className="link py-3"
        >
          {t("admin:orders.iban.link")}
        </Link>
      )}
    </Callout>
  );
}
