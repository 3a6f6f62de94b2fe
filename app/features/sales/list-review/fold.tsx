import { ChevronDown } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

export function Fold({
  label,
  children,
  ...details
}: ComponentProps<"details"> & { label: ReactNode }): ReactNode {
  return (
    <details {...details}>
      <summary className="flex min-h-12 items-center justify-between gap-3 py-2 text-sm font-medium wrap-anywhere [[open]>&>svg]:rotate-180">
        <span className="min-w-0">{label}</span>
        <ChevronDown size={16} />
      </summary>
      {children}
    </details>
  );
}
