import type { ReactNode } from "react";
import type { Detail } from "./document";

export function DetailRows({ details }: { details: Detail[] }): ReactNode {
  return (
    <dl className="text-sm">
      {details.map(({ label, value }) => (
        <div
          key={label}
          className="grid gap-x-6 gap-y-0.5 border-t py-3 sm:grid-cols-[10rem_1fr] print:py-1.5"
        >
          <dt className="text-muted">{label}</dt>
          <dd className="min-w-0 whitespace-pre-line">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
