import type { ReactNode } from "react";
import { Link } from "react-router";
import { customerPath } from "~/features/sales/customers/customer";
import { formatDate } from "~/lib/dates";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import type { CustomerList } from "./queries.server";

export function CustomerRows({ customers, paging }: CustomerList): ReactNode {
  return (
    <div className="card overflow-hidden">
      <p className="border-b px-4 py-3 text-caption text-muted">
        {t("admin:customers.count", { total: formatNumber(paging.total) })}
      </p>
      <ul className="divide-y">
        {customers.map(({ id, name, city, contact, quotes, lastQuoteAt }) => (
          <li key={id}>
            <Link
              to={customerPath(id)}
              className="group grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-4 px-4 py-3 text-sm -outline-offset-2 hover:bg-wash/50 xl:grid-cols-[minmax(0,1fr)_minmax(0,1fr)_9rem]"
            >
              <div>
                <h2 className="truncate font-semibold group-hover:text-accent">{name}</h2>
                <p className="truncate text-caption text-muted">
                  {[contact?.name !== name && contact?.name, city].filter(Boolean).join(" · ")}
                </p>
              </div>
              <p className="truncate text-caption text-muted max-xl:row-start-2 xl:text-sm xl:text-ink">
                {[contact?.phone, contact?.email].filter(Boolean).join(" · ")}
              </p>
              <p className="text-right text-caption text-muted max-xl:row-span-2">
                {lastQuoteAt !== null && (
                  <>
                    <span className="block text-sm text-ink">
                      {t("admin:quotes.list.count", { total: formatNumber(quotes) })}
                    </span>
                    {formatDate(lastQuoteAt)}
                  </>
                )}
              </p>
            </Link>
          </li>
        ))}
      </ul>
    </div>
  );
}
