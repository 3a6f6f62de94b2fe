import { ArrowDown, ArrowUp, Pencil, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useFetcher } from "react-router";
import { useCanEdit } from "~/features/users/use-user";
import { inOrderOf, moveItem } from "~/lib/ordering";
import type { Picture } from "~/lib/picture";
import { parseIds } from "~/lib/slug";
import { t } from "~/locales/translate";
import { RowAction } from "~/ui/panel/row-action";
import { SortableList } from "~/ui/panel/sortable-list";
import { Thumbnail } from "~/ui/picture";

interface Row {
  id: number;
  title: string;
  text: string;
  picture?: Picture | null;
}

interface Props {
  rows: Row[];
  /** A row's dialogs are at `path/id/edit` and `path/id/delete`. */
  path: string;
  orderAction: string;
}

const orderOf = (rows: Row[]): string => rows.map(({ id }) => id).join(",");

/** Rows to drag, move, edit and delete. Each arrow carries the whole order that it leads to. */
export function EditableRows({ rows: saved, path, orderAction }: Props): ReactNode {
  const fetcher = useFetcher();
  const canEdit = useCanEdit();
  const pending = fetcher.formData?.get("order");
  const rows = typeof pending === "string" ? inOrderOf(parseIds(pending.split(",")), saved) : saved;

  const moveButton = (index: number, step: -1 | 1, title: string): ReactNode => {
    const moved = moveItem(rows, index, index + step);
    const label = t(step < 0 ? "admin:moveUp" : "admin:moveDown");
    return (
      <button
        name="order"
        value={orderOf(moved)}
        disabled={moved === rows}
        title={label}
        aria-label={`${label}: ${title}`}
        className="icon-button"
      >
        {step < 0 ? <ArrowUp size={18} /> : <ArrowDown size={18} />}
      </button>
    );
  };

  return (
    <fetcher.Form method="post" action={orderAction} aria-busy={fetcher.state !== "idle"}>
      <SortableList
        items={rows}
        onReorder={(moved) =>
          void fetcher.submit({ order: orderOf(moved) }, { method: "post", action: orderAction })
        }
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
                {moveButton(index, -1, title)}
                {moveButton(index, 1, title)}
                <RowAction to={`${path}/${id}/edit`} label={t("admin:edit")} subject={title} icon={Pencil} />
                <RowAction
                  to={`${path}/${id}/delete`}
                  label={t("admin:delete")}
                  subject={title}
                  icon={Trash2}
                />
              </div>
            )}
          </>
        )}
      </SortableList>
    </fetcher.Form>
  );
}
