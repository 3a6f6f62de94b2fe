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
  // Phones hide the captions above a list, so that the list starts on the first screen.
  const isCompact = stats.length <= 4;
  return (
    <dl
      className={clsx(
        "mb-5 gap-2 sm:gap-4",
        isCompact ? "flex flex-wrap sm:grid" : "grid",
        COLUMNS[stats.length] ?? "grid-cols-3",
      )}
    >
      {stats.map(({ label, value, caption, to }) => (
        <div
          key={label}
          className={clsx(
            "card relative flex flex-1 flex-col justify-between transition-colors has-[a:hover]:border-field sm:p-4",
            isCompact ? "p-2" : "p-3",
          )}
        >
          <dt className={clsx("text-caption text-muted", isCompact && "max-sm:text-xs")}>
            {to ? (
              <Link to={to} className="after:absolute after:inset-0">
                {label}
              </Link>
            ) : (
              label
            )}
          </dt>
          <dd className="mt-1">
            <span className={clsx("heading block sm:text-4xl", isCompact ? "text-xl" : "text-3xl")}>
              {value}
            </span>
            {caption && (
              <span className={clsx("mt-1 block text-caption text-muted", isCompact && "max-sm:hidden")}>
                {caption}
              </span>
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}
