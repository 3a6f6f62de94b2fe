import type { ReactNode } from "react";
import { Link } from "react-router";
import { useCanEdit } from "~/features/users/use-user";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { Thumbnail } from "~/ui/picture";
import { EditAction, DeleteAction } from "~/ui/panel/row-action";
import { StatusBadge } from "~/ui/panel/status-badge";
import { StatusToggle } from "~/ui/panel/status-toggle";
import type { AdminCategory } from "./category";

export function AdminCategoryCard({ category }: { category: AdminCategory }): ReactNode {
  const { id, name, active } = category;
  const canEdit = useCanEdit();
  return (
    <li className="card flex min-w-0 flex-col">
      <div className="flex flex-1 gap-4 p-4">
        <Thumbnail picture={category.picture} className="size-20" />
        <div className="min-w-0 flex-1">
          <div className="flex items-start justify-between gap-2">
            <h2 className="min-w-0 font-semibold">{name}</h2>
            <StatusBadge active={active} />
          </div>
          <p className="truncate text-caption text-muted">/{category.slug}</p>
          <p className="mt-1 line-clamp-2 text-sm text-muted">{category.description}</p>
        </div>
      </div>
      <div className="flex min-h-13 items-center border-t pr-2 pl-4">
        <p className="mr-auto text-caption text-muted">
          {t("admin:order", { number: category.sortOrder })} ·{" "}
          <Link to={`${href("/admin/products")}?category=${id}`} className="link">
            {t("productCount", { total: formatNumber(category.productCount) })}
          </Link>
        </p>
        {canEdit && (
          <>
            <StatusToggle
              action={href("/admin/categories/:id/status", { id })}
              subject={name}
              active={active}
            />
            <EditAction to={href("/admin/categories/:id/edit", { id })} subject={name} />
            <DeleteAction to={href("/admin/categories/:id/delete", { id })} subject={name} />
          </>
        )}
      </div>
    </li>
  );
}
