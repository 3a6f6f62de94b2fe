import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";

/** The part of a form that most owners never need. What is folded is still sent. */
export function FormFold({
  title,
  isOpen,
  className,
  children,
}: {
  title: string;
  isOpen?: boolean;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <details open={isOpen} suppressHydrationWarning className={className}>
      <summary className="flex min-h-11 w-fit items-center gap-1.5 text-sm text-muted hover:text-accent">
        {title}
        <ChevronDown size={16} className="shrink-0 [[open]>*>&]:rotate-180" />
      </summary>
      {children}
    </details>
  );
}
