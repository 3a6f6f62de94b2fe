import type { ReactNode } from "react";
import { useCanEdit } from "~/features/users/use-user";
import type { Picture } from "~/lib/picture";
import { OrderButtons } from "~/ui/panel/move-buttons";
import { EditAction, DeleteAction } from "~/ui/panel/row-action";
import { SortableList } from "~/ui/panel/sortable-list";
import { useOrderForm } from "~/ui/panel/use-order-form";
import { Thumbnail } from "~/ui/picture";

interface Row {
  id: number;
  title: string;
  text: string;
  picture?: Picture | null;
}

interface Props {
  rows: Row[];
  dialogPath: (id: number, dialog: "edit" | "delete") => string;
  orderAction: string;
}

/** Rows to drag, move, edit and delete. Each arrow carries the whole order that it leads to. */
export function EditableRows({ rows: saved, dialogPath, orderAction }: Props): ReactNode {
  const { fetcher, rows, reorder } = useOrderForm(saved, orderAction);
  const canEdit = useCanEdit();

  return (
    <fetcher.Form method="post" action={orderAction} aria-busy={fetcher.state !== "idle"}>
      <SortableList
        items={rows}
        onReorder={reorder}
        itemClassName="card flex flex-wrap items-center px-2 py-1"
      >
        {({ id, title, text, picture }, index, handle) => (
          <>
            <div className="flex min-w-0 flex-1 basis-52 items-center">
              {canEdit && handle}
              {picture && <Thumbnail picture={picture} className="ml-1 size-11" />}
              <div className="min-w-0 p-2 text-sm">
                <h3 className="font-semibold">{title}</h3>
                {text && <p className="line-clamp-2 text-muted">{text}</p>}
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
