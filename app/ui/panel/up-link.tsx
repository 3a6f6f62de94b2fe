import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";

/** A link to the parent screen, shown above the title. */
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
