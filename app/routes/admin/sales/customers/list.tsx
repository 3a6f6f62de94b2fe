import { Download, Upload, Users } from "lucide-react";
import type { ReactNode } from "react";
import { Link, Outlet, useSearchParams } from "react-router";
import { MainAction, ScreenHeader } from "~/features/panel/layout/screen-header";
import { CustomerRows } from "~/features/sales/customer-admin/customer-list";
import { listCustomers, type CustomerList } from "~/features/sales/customer-admin/queries.server";
import { panel } from "~/features/users/guard.server";
import { useCanEdit } from "~/features/users/use-user";
import { href } from "~/lib/href";
import { changeQuery } from "~/lib/links";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { buttonClass, ButtonLink } from "~/ui/button";
import { EmptyState } from "~/ui/empty-state";
import { Pagination } from "~/ui/pagination";
import { NoMatch } from "~/ui/panel/no-match";
import { QueryForm, SearchInput } from "~/ui/query-form";
import type { Route } from "./+types/list";

export function loader(args: Route.LoaderArgs): Promise<CustomerList> {
  return listCustomers(panel(args).app.db.read, args.url.searchParams);
}

export default function Customers({ loaderData: list }: Route.ComponentProps): ReactNode {
  const { customers, paging, search, isRepeats, repeats } = list;
  const [query] = useSearchParams();
  const path = href("/admin/customers");
  const isEmpty = customers.length === 0 && !search && !isRepeats;
  return (
    <>
      <ScreenHeader title={t("admin:nav.customers")} text={t("admin:customers.text")}>
        {useCanEdit() && (
          <div className="flex flex-wrap gap-2 max-sm:w-full max-sm:*:grow max-sm:*:px-3">
            <ButtonLink to={href("/admin/customers/import")} variant="secondary">
              <Upload size={18} />
              {t("admin:customers.sheet.import")}
            </ButtonLink>
            {!isEmpty && (
              <a href={href("/admin/customers/export")} className={buttonClass("secondary")}>
                <Download size={18} />
                {t("admin:customers.sheet.export")}
              </a>
            )}
            <MainAction to={href("/admin/customers/new")} label={t("admin:customers.create")} />
          </div>
        )}
      </ScreenHeader>
      {isEmpty ? (
        <EmptyState icon={Users} title={t("admin:customers.empty")} text={t("admin:customers.emptyText")} />
      ) : (
        <>
          <QueryForm
            action={path}
            query={query}
            searchAsYouType
            className="mb-4 flex flex-wrap items-center gap-2"
          >
            {isRepeats && <input type="hidden" name="duplicates" value="1" />}
            <SearchInput
              placeholder={t("admin:customers.search")}
              defaultValue={search}
              className="grow basis-56 sm:max-w-md"
            />
            {(repeats > 0 || isRepeats) && (
              <Link
                to={path + changeQuery(query, { duplicates: isRepeats ? null : "1", page: null })}
                aria-current={isRepeats ? "true" : undefined}
                className="chip aria-[current]:border-ink aria-[current]:font-semibold"
              >
                {t("admin:customers.repeats", { total: formatNumber(repeats) })}
              </Link>
            )}
          </QueryForm>
          {customers.length > 0 ? (
            <CustomerRows {...list} />
          ) : (
            <NoMatch title={t("admin:customers.noMatch")} to={path} />
          )}
        </>
      )}
      <Pagination paging={paging} />
      <Outlet />
    </>
  );
}
