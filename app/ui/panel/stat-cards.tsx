import { clsx } from "clsx";
import type { ReactNode } from "react";

export interface Stat {
  label: string;
  value: string;
  caption?: string;
}

export function StatCards({ stats }: { stats: Stat[] }): ReactNode {
  return (
    <dl
      className={clsx(
        "mb-5 grid gap-2 sm:gap-4",
        stats.length === 4 ? "grid-cols-2 md:grid-cols-4" : "grid-cols-3",
      )}
    >
      {stats.map(({ label, value, caption }) => (
        <div key={label} className="card flex min-w-0 flex-col justify-between p-3 sm:p-4">
          <dt className="text-caption text-muted">{label}</dt>
          <dd className="mt-1">
            <span className="heading block text-3xl sm:text-4xl">{value}</span>
            {caption && <span className="mt-1 block text-caption text-muted">{caption}</span>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
