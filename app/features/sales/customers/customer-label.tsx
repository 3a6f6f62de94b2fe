import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import type { Contact, CustomerBrief } from "./customer";

/** For the link or the button around a `CustomerLabel`. */
export const CHOICE = "flex min-h-11 w-full items-center justify-between gap-3 py-2 text-left text-sm";

/** A customer as one of several to choose from. */
export function CustomerLabel({
  customer: { name, city },
  contact,
}: {
  customer: CustomerBrief;
  contact?: Contact;
}): ReactNode {
  return (
    <>
      <span className="min-w-0 font-medium wrap-anywhere">
        {name}{" "}
        <span className="block text-caption font-normal text-muted">
          {[contact?.name !== name && contact?.name, contact?.phone || contact?.email, city]
            .filter(Boolean)
            .join(" · ")}
        </span>
      </span>{" "}
      <span className="link shrink-0">{t("admin:quoteStart.customer.pick")}</span>
    </>
  );
}
