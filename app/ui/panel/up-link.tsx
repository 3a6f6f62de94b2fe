import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";

/** Above a screen's title: the way back to the screen that it belongs to. */
export function UpLink({ to, label }: { to: string; label: string }): ReactNode {
  return (
    <Link
      to={to}
      className="-mt-3 flex min-h-11 w-fit max-w-full items-center gap-1.5 text-sm text-muted hover:text-accent"
    >
      <ArrowLeft size={16} />
      <span className="truncate">{label}</span>
    </Link>
  );
}
