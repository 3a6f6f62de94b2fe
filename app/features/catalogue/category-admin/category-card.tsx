import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useCanEdit } from "~/features/users/use-user";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { Badge } from "~/ui/badge";
import { DeleteAction, EditAction } from "~/ui/panel/row-action";
import { StatusBadge } from "~/ui/panel/status-badge";
import { StatusToggle } from "~/ui/panel/status-toggle";
import { Thumbnail } from "~/ui/picture";
import { levelPath } from "./levels";
import type { CategoryCardData } from "./queries.server";

export function CategoryCard({
  category,
  withPath,
}: {
  category: CategoryCardData;
  withPath: boolean;
}): ReactNode {
  const { id, name, active, isHidden, parentPath } = category;
  const canEdit = useCanEdit();
  return (
    <li className="card flex min-w-0 flex-col">
      <div className="flex flex-1 gap-4 p-4">
        <Thumbnail picture={category.picture} className="size-20" />
        <div className="min-w-0 flex-1">
          {withPath && parentPath && <p className="text-caption text-muted">{`${parentPath}\u00a0>`}</p>}
          <div className="flex items-start justify-between gap-2">
            <h2 className="min-w-0 font-semibold">
              <Link to={levelPath(id)} className="hover:text-accent">
                {name}
              </Link>
            </h2>
            {isHidden ? (
              <Badge tone="neutral">{t("admin:categories.hidden")}</Badge>
            ) : (
              <StatusBadge active={active} />
            )}
          </div>
          <p className="truncate text-caption text-muted">/{category.slug}</p>
          <p className="mt-1 line-clamp-2 text-sm text-muted">{category.description}</p>
          {isHidden && <p className="mt-1 text-caption text-accent">{t("admin:categories.hiddenText")}</p>}
        </div>
      </div>
      {category.childCount > 0 && <ChildLinks category={category} />}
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

function ChildLinks({
  category: { id, childCount, firstChildren },
}: {
  category: CategoryCardData;
}): ReactNode {
  return (
    <Link to={levelPath(id)} className="group flex min-h-11 items-center gap-2 border-t px-4 text-caption">
      <span className="shrink-0 font-medium group-hover:text-accent">
        {t("admin:categories.childCount", { total: formatNumber(childCount) })}
      </span>{" "}
      <span className="min-w-0 flex-1 truncate text-muted">{firstChildren.join(", ")}</span>
      <ChevronRight size={16} className="text-muted" />
    </Link>
  );
}
