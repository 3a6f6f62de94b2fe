import { clsx } from "clsx";
import type { ReactNode } from "react";
import { own } from "./own";

export type Detail = [label: string, value: ReactNode];

/** Rows without a value are left out. */
export function DetailList({ details, className }: { details: Detail[]; className?: string }): ReactNode {
  return (
    <dl className={clsx("grid gap-x-16 print:gap-x-8", className)}>
      {details
        .filter(([, value]) => value !== null && value !== "")
        .map(([label, value]) => (
          <div key={label} className="flex min-w-0 justify-between gap-6 border-b py-3 print:py-0">
            <dt className="max-w-3/5 shrink-0 text-muted">{own(label)}</dt>
            <dd className="min-w-0 text-right">{own(value)}</dd>
          </div>
        ))}
    </dl>
  );
}
