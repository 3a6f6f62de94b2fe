import { clsx } from "clsx";
import { ChevronDown } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

export interface SelectOption {
  value: string;
  label: string;
}

export function Select({
  options,
  className,
  ...props
}: ComponentProps<"select"> & { options: SelectOption[] }): ReactNode {
  return (
    <div className={clsx("relative min-w-0", className)}>
      <select className="control appearance-none truncate pr-9" {...props}>
        {options.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
      <ChevronDown size={16} className="pointer-events-none absolute top-3.5 right-3" />
    </div>
  );
}
