import { ClipboardList, MessageSquare, Package, PhoneCall } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { subjectPath } from "~/features/sales/follow-up/follow-up";
import { OrderBadge, orderFacts } from "~/features/sales/order-admin/order-list";
import { adminQuotePath } from "~/features/sales/quote-admin/quote-rules";
import { QuoteStatusBadge } from "~/features/sales/quote-admin/status-badge";
import { formatDateTime } from "~/lib/dates";
import { href } from "~/lib/href";
import { formatMoney } from "~/lib/money";
import { t } from "~/locales/translate";
import type { TimelineEvent } from "./timeline.server";

const ICONS = { message: MessageSquare, quote: ClipboardList, order: Package, call: PhoneCall };

interface Wording {
  to: string;
  title: string;
  who?: string | null;
  text?: string;
  badge?: ReactNode;
  amount?: string;
}

export function TimelineCard({ events }: { events: TimelineEvent[] }): ReactNode {
  return (
    <section className="card overflow-hidden">
      <h2 className="border-b p-4 font-semibold sm:px-6">{t("admin:customers.timeline.title")}</h2>
      {events.length === 0 && (
        <p className="p-4 text-sm text-muted sm:px-6">{t("admin:customers.timeline.empty")}</p>
      )}
      <ol className="divide-y empty:hidden">
        {events.map((event) => (
          <Row key={`${event.type} ${event.id}`} event={event} />
        ))}
      </ol>
    </section>
  );
}

function Row({ event }: { event: TimelineEvent }): ReactNode {
  const { to, title, who, text, badge, amount } = wordingOf(event);
  const Icon = ICONS[event.type];
  return (
    <li>
      <Link to={to} className="group flex gap-3 px-4 py-3 text-sm -outline-offset-2 hover:bg-wash/50 sm:px-6">
        <span className="flex size-9 shrink-0 items-center justify-center rounded-full bg-wash text-muted">
          <Icon size={18} />
        </span>
        <span className="min-w-0 flex-1 wrap-anywhere">
          <span className="block font-semibold group-hover:text-accent">{title}</span>
          <span className="block text-caption text-muted">
            {[formatDateTime(event.at), who].filter(Boolean).join(" · ")}
          </span>
          {text && <span className="mt-1 block">{text}</span>}
        </span>
        {amount && (
          <span className="flex shrink-0 flex-col items-end gap-1 font-semibold tabular-nums">
            {badge}
            {amount}
          </span>
        )}
      </Link>
    </li>
  );
}

function wordingOf(event: TimelineEvent): Wording {
  if (event.type === "message") {
    const { id, kind, name, text } = event;
    return {
      to: href("/admin/messages/:id", { id }),
      title: t(`admin:inbox.kinds.${kind}`),
      who: name,
      text,
    };
  }
  if (event.type === "call") {
    const { subject, result, user, note } = event.entry;
    return { to: subjectPath(subject), title: t(`admin:followUp.results.${result}`), who: user, text: note };
  }
  const to = adminQuotePath(event.id);
  if (event.type === "order") {
    const { order } = event;
    const title = t("admin:customers.timeline.order", { number: order.number ?? "" });
    return {
      to,
      title,
      text: orderFacts(order),
      badge: <OrderBadge order={order} />,
      amount: formatMoney(order.totalKurus, order.currency),
    };
  }
  const { number, name, status, totalKurus } = event;
  const title = t(`admin:customers.timeline.${number ? "offer" : "request"}`, { number: number ?? "" });
  return {
    to,
    title,
    who: name,
    badge: <QuoteStatusBadge status={status} />,
    amount: formatMoney(totalKurus, event.currency),
  };
}
