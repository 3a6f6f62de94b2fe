import { Package } from "lucide-react";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { OrderRows } from "~/features/sales/order-admin/order-list";
import { listOrders, type OrderList } from "~/features/sales/order-admin/queries.server";
import { ORDER_TABS } from "~/features/sales/order-admin/tabs";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { changeQuery } from "~/lib/links";
import { t } from "~/locales/translate";
import { EmptyState } from "~/ui/empty-state";
import { Pagination } from "~/ui/pagination";
import { Tabs } from "~/ui/panel/tabs";
import { QueryForm, SearchInput } from "~/ui/query-form";
import type { Route } from "./+types/list";

export function loader(args: Route.LoaderArgs): Promise<OrderList> {
  const { app } = panel(args);
  return listOrders(app.db.read, args.url.searchParams, app.now());
}

export default function Orders({ loaderData: list }: Route.ComponentProps): ReactNode {
  const { orders, paging, tab, search, counts } = list;
  const [query] = useSearchParams();
  const path = href("/admin/orders");
  const hasAny = search !== "" || Object.values(counts).some(Boolean);
  const tabs = ORDER_TABS.filter((each) => each === "open" || each === tab || counts[each] > 0).map(
    (each) => ({
      label: t(`admin:orders.list.tabs.${each}`),
      to: path + changeQuery(query, { tab: each === "open" ? null : each, page: null }),
      count: counts[each],
      isCurrent: each === tab,
    }),
  );
  return (
    <>
      <ScreenHeader title={t("admin:orders.nav")} text={t("admin:orders.text")} />
      {hasAny && (
        <div className="mb-4 space-y-3">
          <Tabs scrolls label={t("admin:orders.move.stage")} tabs={tabs} />
          <QueryForm action={path} query={query} searchAsYouType>
            {tab !== "open" && <input type="hidden" name="tab" value={tab} />}
            <SearchInput
              placeholder={t("admin:orders.list.search")}
              defaultValue={search}
              className="sm:max-w-md"
            />
          </QueryForm>
        </div>
      )}
      {orders.length > 0 ? (
        <OrderRows {...list} />
      ) : (
        <EmptyState
          icon={Package}
          title={t(`admin:orders.list.${hasAny ? "noMatch" : "empty"}`)}
          text={hasAny ? undefined : t("admin:orders.list.emptyText")}
        />
      )}
      <Pagination paging={paging} />
    </>
  );
}
