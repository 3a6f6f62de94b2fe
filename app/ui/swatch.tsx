import { clsx } from "clsx";
import type { ReactNode } from "react";

export function Swatch({ color, className = "size-4" }: { color: string; className?: string }): ReactNode {
  return <span className={clsx("swatch", className)} style={{ backgroundColor: color }} />;
}
