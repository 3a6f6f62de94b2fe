import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Link } from "react-router";

export interface Stat {
  label: string;
  value: string;
  caption?: string;
  /** Makes the whole card a link. */
  to?: string;
}

const COLUMNS: Record<number, string> = {
  4: "grid-cols-2 md:grid-cols-4",
  6: "grid-cols-2 sm:grid-cols-3 xl:grid-cols-6",
};

export function StatCards({ stats }: { stats: Stat[] }): ReactNode {
  return (
    <dl className={clsx("mb-5 grid gap-2 sm:gap-4", COLUMNS[stats.length] ?? "grid-cols-3")}>
      {stats.map(({ label, value, caption, to }) => (
        <div
          key={label}
          className="card relative flex min-w-0 flex-col justify-between p-3 transition-colors has-[a:hover]:border-field sm:p-4"
        >
          <dt className="text-caption text-muted">
            {to ? (
              <Link to={to} className="after:absolute after:inset-0">
                {label}
              </Link>
            ) : (
              label
            )}
          </dt>
          <dd className="mt-1">
            <span className="heading block text-3xl sm:text-4xl">{value}</span>
            {caption && <span className="mt-1 block text-caption text-muted">{caption}</span>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
