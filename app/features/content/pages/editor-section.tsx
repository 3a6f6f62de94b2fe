import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useCanEdit } from "~/features/users/use-user";
import { buttonClass } from "~/ui/button";
import { DialogLink } from "~/ui/route-dialog";

interface Props {
  title: string;
  /** Opens a dialog. `name` is for screen readers, where the label alone would not say which section. */
  action?: { to: string; label: string; name?: string; icon: LucideIcon };
  children: ReactNode;
}

export function EditorSection({ title, action, children }: Props): ReactNode {
  const canEdit = useCanEdit();
  return (
    <section className="min-w-0">
      <div className="mb-2.5 flex min-h-11 items-center justify-between gap-3">
        <h2 className="heading min-w-0 text-xl">{title}</h2>
        {canEdit && action && (
          <DialogLink
            to={action.to}
            aria-label={action.name}
            className={buttonClass("secondary", "shrink-0 text-sm max-sm:px-3")}
          >
            <action.icon size={16} />
            {action.label}
          </DialogLink>
        )}
      </div>
      {children}
    </section>
  );
}

export function EmptySection({ text }: { text: string }): ReactNode {
  return <p className="rounded-xl border border-dashed border-field p-5 text-sm text-muted">{text}</p>;
}
