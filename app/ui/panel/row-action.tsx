import { Pencil, Trash2, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { DialogLink } from "~/ui/route-dialog";

interface Props {
  to: string;
  /** Names the row for screen readers. */
  subject: string;
}

/** An icon link that opens a dialog for one row. */
export function RowAction({
  to,
  label,
  subject,
  icon: Icon,
}: Props & { label: string; icon: LucideIcon }): ReactNode {
  return (
    <DialogLink to={to} title={label} aria-label={`${label}: ${subject}`} className="icon-button">
      <Icon size={18} />
    </DialogLink>
  );
}

export function EditAction(props: Props): ReactNode {
  return <RowAction {...props} label={t("admin:edit")} icon={Pencil} />;
}

export function DeleteAction(props: Props): ReactNode {
  return <RowAction {...props} label={t("admin:delete")} icon={Trash2} />;
}
