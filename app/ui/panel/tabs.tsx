import { clsx } from "clsx";
import { useEffect, useRef, type ReactNode } from "react";
import { Link } from "react-router";
import { formatNumber } from "~/lib/numbers";

interface Props {
  label: string;
  tabs: { label: string; to: string; count: number; isCurrent: boolean }[];
  /** For more than a phone's width holds: the row scrolls, and keeps the open tab in view. */
  scrolls?: boolean;
}

/** Links that filter a list. On phones they fill the width. */
export function Tabs({ label: name, tabs, scrolls }: Props): ReactNode {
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
      className={clsx(
        "flex rounded-lg bg-wash p-0.5",
        scrolls ? "relative overflow-x-auto xl:w-fit xl:max-w-full" : "max-sm:w-full",
      )}
    >
      {tabs.map(({ label, to, count, isCurrent }) => (
        <Link
          key={label}
          to={to}
          preventScrollReset
          aria-current={isCurrent ? "true" : undefined}
          className={clsx(
            "flex min-h-11 grow items-center justify-center gap-x-2 rounded-md border py-1 sm:px-4",
            scrolls
              ? "shrink-0 px-3 text-sm whitespace-nowrap -outline-offset-2"
              : "px-1.5 text-caption max-sm:flex-col sm:text-sm",
            isCurrent ? "border-field bg-surface font-semibold" : "border-transparent hover:text-accent",
          )}
        >
          {label} <span className="font-normal text-muted tabular-nums">{formatNumber(count)}</span>
        </Link>
      ))}
    </nav>
  );
}
