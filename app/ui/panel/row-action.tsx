import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { DialogLink } from "~/ui/route-dialog";

/** An icon that opens a dialog about one row. Screen readers hear which row. */
export function RowAction({
  to,
  label,
  subject,
  icon: Icon,
}: {
  to: string;
  label: string;
  subject: string;
  icon: LucideIcon;
}): ReactNode {
  return (
    <DialogLink to={to} title={label} aria-label={`${label}: ${subject}`} className="icon-button">
      <Icon size={18} />
    </DialogLink>
  );
}
