import type { ReactNode } from "react";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { StatCards, type Stat } from "~/ui/panel/stat-cards";
import type { Figures } from "./figures.server";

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
