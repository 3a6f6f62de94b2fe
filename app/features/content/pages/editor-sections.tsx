import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useCanEdit } from "~/features/users/use-user";
import type { Picture } from "~/lib/picture";
import { buttonClass } from "~/ui/button";
import { OrderButtons } from "~/ui/panel/move-buttons";
import { EditAction, DeleteAction } from "~/ui/panel/row-action";
import { SortableList } from "~/ui/panel/sortable-list";
import { useOrderForm } from "~/ui/panel/use-order-form";
import { Thumbnail } from "~/ui/picture";
import { DialogLink } from "~/ui/route-dialog";

interface Row {
  id: number;
  title: string;
  text: string;
  picture?: Picture | null;
  /** Shown under the text. */
  link?: ReactNode;
}

interface RowsProps {
  rows: Row[];
  dialogPath: (id: number, dialog: "edit" | "delete") => string;
  orderAction: string;
}

/** A sortable list with edit and delete links. Each arrow button posts the complete new order. */
export function EditableRows({ rows: saved, dialogPath, orderAction }: RowsProps): ReactNode {
  const { fetcher, rows, reorder } = useOrderForm(saved, orderAction);
  const canEdit = useCanEdit();

  return (
    <fetcher.Form method="post" action={orderAction} aria-busy={fetcher.state !== "idle"}>
      <SortableList
        items={rows}
        onReorder={reorder}
        itemClassName="card flex flex-wrap items-center px-2 py-1"
      >
        {({ id, title, text, picture, link }, index, handle) => (
          <>
            <div className="flex min-w-0 flex-1 basis-52 items-center">
              {canEdit && handle}
              {picture && <Thumbnail picture={picture} isScene className="ml-1 size-11" />}
              <div className="min-w-0 p-2 text-sm">
                <h3 className="font-semibold">{title}</h3>
                {text && <p className="line-clamp-2 text-muted">{text}</p>}
                {link}
              </div>
            </div>
            {canEdit && (
              <div className="ml-auto flex">
                <OrderButtons rows={rows} subject={title} index={index} />
                <EditAction to={dialogPath(id, "edit")} subject={title} />
                <DeleteAction to={dialogPath(id, "delete")} subject={title} />
              </div>
            )}
          </>
        )}
      </SortableList>
    </fetcher.Form>
  );
}

interface SectionProps {
  title: string;
  /** A link to a dialog. `name` is its aria-label, for when `label` does not identify the section. */
  action?: { to: string; label: string; name?: string; icon: LucideIcon };
  children: ReactNode;
}

export function EditorSection({ title, action, children }: SectionProps): ReactNode {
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
