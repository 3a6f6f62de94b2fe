import type { ReactNode } from "react";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { StatCards, type Stat } from "~/ui/panel/stat-cards";
import type { Figures } from "./figures.server";
import { Widget } from "./widget";

type Name = keyof Figures;

function card(name: Name, value: number, inCaption: number, to?: string): Stat {
  return {
    label: t(`admin:dashboard.cards.${name}`),
    value: formatNumber(value),
    caption: t(`admin:dashboard.cards.${name}Caption`, { number: formatNumber(inCaption) }),
    to,
  };
}

export function FigureCards({ figures, isAdmin }: { figures: Figures; isAdmin: boolean }): ReactNode {
  const { products, messages, subscribers, posts, campaigns, categories } = figures;
  return (
    <StatCards
      stats={[
        card("products", products, products, href("/admin/products")),
        card("messages", messages.total, messages.unread, href("/admin/messages")),
        card(
          "subscribers",
          subscribers.active,
          subscribers.total,
          isAdmin ? href("/admin/newsletter") : undefined,
        ),
        card("posts", posts.total, posts.published, href("/admin/blog")),
        card("campaigns", campaigns.running, campaigns.total, href("/admin/campaigns")),
        card("categories", categories.total, categories.active, href("/admin/categories")),
      ]}
    />
  );
}

export function Summary({ figures: { messages, subscribers, posts } }: { figures: Figures }): ReactNode {
  const lines = [
    ["messages", messages.total],
    ["subscribers", subscribers.active],
    ["unread", messages.unread],
    ["views", posts.views],
  ] as const;
  return (
    <Widget title={t("admin:dashboard.summary.title")}>
      <dl className="divide-y text-sm">
        {lines.map(([name, value]) => (
          <div key={name} className="flex justify-between gap-4 py-2.5">
            <dt>{t(`admin:dashboard.summary.${name}`)}</dt>
            <dd className="font-semibold tabular-nums">{formatNumber(value)}</dd>
          </div>
        ))}
      </dl>
    </Widget>
  );
}
