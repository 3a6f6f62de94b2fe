import { clsx } from "clsx";
import { useEffect, useRef, type ReactNode } from "react";
import { Link } from "react-router";
import { formatNumber } from "~/lib/numbers";
import type { Tab } from "./tabs";

/** As `Tabs`, for more than a phone's width holds: the row scrolls, and keeps the open one in view. */
export function TabRow({ label: name, tabs }: { label: string; tabs: Tab[] }): ReactNode {
  const row = useRef<HTMLElement>(null);
  const current = tabs.find(({ isCurrent }) => isCurrent)?.label;
  useEffect(() => {
    const open = row.current?.querySelector<HTMLElement>("[aria-current]");
    if (open)
      row.current?.scrollTo({ left: open.offsetLeft - (row.current.clientWidth - open.clientWidth) / 2 });
  }, [current]);
  return (
    <nav
      ref={row}
      aria-label={name}
      className="relative flex overflow-x-auto rounded-lg bg-wash p-0.5 xl:w-fit xl:max-w-full"
    >
      {tabs.map(({ label, to, count, isCurrent }) => (
        <Link
          key={label}
          to={to}
          preventScrollReset
          aria-current={isCurrent ? "true" : undefined}
          className={clsx(
            "flex min-h-11 shrink-0 grow items-center justify-center gap-x-2 rounded-md border px-3 py-1 text-sm whitespace-nowrap -outline-offset-2 sm:px-4",
            isCurrent ? "border-field bg-surface font-semibold" : "border-transparent hover:text-accent",
          )}
        >
          {label} <span className="font-normal text-muted tabular-nums">{formatNumber(count)}</span>
        </Link>
      ))}
    </nav>
  );
}
