import type { ReactNode } from "react";
import { Link } from "react-router";
import { adminQuotePath } from "~/features/sales/quote-admin/quote-rules";
import { sumsText } from "~/features/sales/quotes/sums";
import { formatDate, startOf } from "~/lib/dates";
import { formatMoney } from "~/lib/money";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { Badge } from "~/ui/badge";
import type { OrderList, OrderRow } from "./queries.server";

export function OrderBadge({ order: { state, isLate } }: { order: OrderRow }): ReactNode {
  const label =
    state === "cancelled" || state === "earlier"
      ? t(`admin:orders.list.tabs.${state}`)
      : t(`admin:orders.stages.${state}`);
  return (
    <Badge tone={isLate ? "accent" : state === "delivered" ? "success" : "neutral"}>
      {isLate ? `${label} · ${t("admin:orders.late")}` : label}
    </Badge>
  );
}

function deliveryText({ state, deliveredAt, expectedOn }: OrderRow): string {
  if (state === "cancelled") return "";
  if (deliveredAt !== null) return t("admin:orders.deliveredOn", { date: formatDate(deliveredAt) });
  return expectedOn ? t("admin:orders.expectedOn", { date: formatDate(startOf(expectedOn)) }) : "";
}

function balanceText({ state, balanceKurus, currency }: OrderRow): string {
  if (state === "cancelled" || balanceKurus === null) return "";
  if (balanceKurus === 0) return t("admin:orders.settled");
  return t(`admin:orders.list.${balanceKurus > 0 ? "balance" : "excess"}`, {
    amount: formatMoney(Math.abs(balanceKurus), currency),
  });
}

export function orderFacts(order: OrderRow): string {
  return [deliveryText(order), balanceText(order)].filter(Boolean).join(" · ");
}

export function OrderRows({ orders, paging, balances }: OrderList): ReactNode {
  const balance = sumsText(balances);
  return (
    <div className="card overflow-hidden">
      <p className="flex flex-wrap justify-between gap-x-4 border-b px-4 py-3 text-caption text-muted">
        {t("admin:orders.list.count", { total: formatNumber(paging.total) })}
        {balance && (
          <span>
            {t("admin:orders.list.sum")}{" "}
            <strong className="font-semibold text-ink tabular-nums">{balance}</strong>
          </span>
        )}
      </p>
      <ul className="divide-y">
        {orders.map((order) => (
          <li key={order.id}>
            <Link
              to={adminQuotePath(order.id)}
              className="group grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-4 gap-y-2 px-4 py-3 text-sm -outline-offset-2 hover:bg-wash/50 xl:grid-cols-[minmax(0,1fr)_10rem_14rem_12rem]"
            >
              <div>
                <h2 className="truncate font-semibold group-hover:text-accent">
                  {order.company || order.name}
                </h2>
                <p className="truncate text-caption text-muted">
                  {[order.number, formatDate(order.acceptedAt)].join(" · ")}
                </p>
              </div>
              <div className="max-xl:text-right">
                <OrderBadge order={order} />
              </div>
              <p className="text-caption text-muted">{deliveryText(order)}</p>
              <p className="text-right font-semibold tabular-nums">
                {formatMoney(order.totalKurus, order.currency)}
                <span className="block text-caption font-normal text-muted">{balanceText(order)}</span>
              </p>
            </Link>
          </li>
        ))}
      </ul>
    </div>
  );
}
