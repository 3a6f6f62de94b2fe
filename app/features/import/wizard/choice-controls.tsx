import { clsx } from "clsx";
import { ChevronDown } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { Select, type SelectOption } from "~/ui/select";

interface RadiosProps {
  name: string;
  legend: ReactNode;
  options: SelectOption[];
  chosen: string | undefined;
  required?: boolean;
  hint?: string;
}

export function Radios({ name, legend, options, chosen, required, hint }: RadiosProps): ReactNode {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-2 font-semibold">{legend}</legend>
      <div className="flex flex-wrap gap-2">
        {options.map(({ value, label }) => (
          <label key={value} className="chip cursor-pointer has-checked:border-ink">
            <input
              type="radio"
              name={name}
              value={value}
              defaultChecked={value === chosen}
              required={required}
            />
            {label}
          </label>
        ))}
      </div>
      {hint && <p className="mt-2 text-caption text-muted">{hint}</p>}
    </fieldset>
  );
}

interface FoldProps {
  title: string;
  summary: string;
  isOpen: boolean;
  children: ReactNode;
}

export function Fold({ title, summary, isOpen, children }: FoldProps): ReactNode {
  return (
    <details open={isOpen} className="group">
      <summary className="flex items-center justify-between gap-3">
        <span className="min-w-0">
          <span className="block font-semibold">{title}</span>
          <span className="line-clamp-2 text-caption text-muted">{summary}</span>
        </span>
        <ChevronDown size={18} className="group-open:rotate-180" />
      </summary>
      {children}
    </details>
  );
}

export function ChoiceRow({
  label,
  hint,
  isWordy,
  ...select
}: ComponentProps<typeof Select> & {
  id: string;
  label: string;
  hint: string;
  isWordy?: boolean;
}): ReactNode {
  return (
    <div
      className={clsx(
        "mt-3 grid items-center gap-x-3 gap-y-1 text-sm",
        isWordy ? "sm:grid-cols-2" : "grid-cols-2",
      )}
    >
      <div className="min-w-0">
        <label htmlFor={select.id} className="line-clamp-2 font-medium">
          {label}
        </label>
        <p id={`${select.id}-hint`} className="line-clamp-2 text-caption text-muted">
          {hint}
        </p>
      </div>
      <Select aria-describedby={`${select.id}-hint`} {...select} />
    </div>
  );
}
