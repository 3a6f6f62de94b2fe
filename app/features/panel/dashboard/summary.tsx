import type { ReactNode } from "react";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import type { Figures } from "./figures.server";
import { Widget } from "./widget";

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
