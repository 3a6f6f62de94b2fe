import { clsx } from "clsx";
import type { ReactNode } from "react";

export function Swatch({ color, className = "size-4" }: { color: string; className?: string }): ReactNode {
  return (
    <span
      className={clsx(
        "inline-block shrink-0 rounded-full border border-ink/25 [print-color-adjust:exact]",
        className,
      )}
      style={{ backgroundColor: color }}
    />
  );
}
