import { Link2, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useFetcher, useLocation } from "react-router";
import { PRODUCT_PHOTOS } from "~/features/catalogue/products/product";
import { useCanEdit } from "~/features/users/use-user";
import { href } from "~/lib/href";
import type { WholeList } from "~/lib/whole-list";
import { t } from "~/locales/translate";
import { buttonClass } from "~/ui/button";
import { RowAction } from "~/ui/panel/row-action";
import { BulkButton, SelectableList, SelectRow, useSelection, type Selection } from "~/ui/panel/selection";
import { PhotoTile } from "~/ui/picture";
import { DialogLink } from "~/ui/route-dialog";
import type { TrayPhoto } from "./photo-tray";

export function TrayList({ photos, wholeList }: { photos: TrayPhoto[]; wholeList: WholeList }): ReactNode {
  const canEdit = useCanEdit();
  const selection = useSelection(photos, wholeList);
  const { search } = useLocation();
  const fetcher = useFetcher();
  const list = (
    <ul className="grid grid-cols-2 gap-3 sm:grid-cols-3 xl:grid-cols-5">
      {photos.map((photo) => (
        <Card key={photo.id} photo={photo} selection={canEdit ? selection : null} />
      ))}
    </ul>
  );
  if (!canEdit) return list;
  const actions = (
    <fetcher.Form
      id={selection.form}
      method="post"
      action={href("/admin/photos/tray") + search}
      preventScrollReset
      className="flex gap-2 max-sm:w-full"
    >
      <BulkButton selection={selection} name="assign" className="grow text-sm">
        <Link2 size={18} />
        {t("admin:photos.assign")}
      </BulkButton>
      <BulkButton selection={selection} name="delete" className="grow text-sm text-danger">
        <Trash2 size={18} />
        {t("admin:delete")}
      </BulkButton>
    </fetcher.Form>
  );
  return (
    <SelectableList selection={selection} actions={actions}>
      {list}
    </SelectableList>
  );
}

/** Viewers have no selection. */
function Card({ photo, selection }: { photo: TrayPhoto; selection: Selection | null }): ReactNode {
  const { id, name, picture, reason, products } = photo;
  return (
    <li className="card relative flex min-w-0 flex-col p-2 text-sm wrap-anywhere has-checked:border-accent">
      <PhotoTile picture={picture} alt="" sizes="240px" className="mb-2 rounded-lg" />
      {selection && (
        <div className="absolute top-2 left-2 rounded-br-lg bg-surface pr-1">
          <SelectRow selection={selection} id={id} subject={name} />
        </div>
      )}
      <h3 className="px-1 font-semibold">{name}</h3>
      <p className="mt-0.5 mb-2 flex-1 px-1 text-caption text-muted">
        {t(`admin:photos.results.${reason}`, { products, max: PRODUCT_PHOTOS.max })}
      </p>
      {selection && (
        <div className="flex gap-1">
          <DialogLink
            to={href("/admin/photos/:id/assign", { id })}
            aria-label={`${t("admin:photos.assign")}: ${name}`}
            className={buttonClass("secondary", "grow px-1! text-sm")}
          >
            {t("admin:photos.assign")}
          </DialogLink>
          <RowAction
            to={href("/admin/photos/:id/delete", { id })}
            label={t("admin:delete")}
            subject={name}
            icon={Trash2}
          />
        </div>
      )}
    </li>
  );
}
