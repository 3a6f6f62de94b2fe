import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { formatNumber } from "~/lib/numbers";

export interface Tab {
  label: string;
  to: string;
  count: number;
  isCurrent: boolean;
}

/** Links that filter a list. On phones they fill the width. */
export function Tabs({ label: name, tabs }: { label: string; tabs: Tab[] }): ReactNode {
  return (
    <nav aria-label={name} className="flex rounded-lg bg-wash p-0.5 max-sm:w-full">
      {tabs.map(({ label, to, count, isCurrent }) => (
        <Link
          key={label}
          to={to}
          preventScrollReset
          aria-current={isCurrent ? "true" : undefined}
          className={clsx(
            "flex min-h-11 grow items-center justify-center gap-x-2 rounded-md border px-1.5 py-1 text-caption max-sm:flex-col sm:px-4 sm:text-sm",
            isCurrent ? "border-field bg-surface font-semibold" : "border-transparent hover:text-accent",
          )}
        >
          {label} <span className="font-normal text-muted tabular-nums">{formatNumber(count)}</span>
        </Link>
      ))}
    </nav>
  );
}
