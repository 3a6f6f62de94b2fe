import { Palette, Pencil, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Outlet } from "react-router";
import { listAdminFinishes, type AdminFinish } from "~/features/catalogue/finishes/queries.server";
import { MainAction, ScreenHeader } from "~/features/panel/layout/screen-header";
import { panel } from "~/features/users/guard.server";
import { useCanEdit } from "~/features/users/use-user";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { EmptyState } from "~/ui/empty-state";
import { RowAction } from "~/ui/panel/row-action";
import { Swatch } from "~/ui/swatch";
import type { Route } from "./+types/list";

export function loader(args: Route.LoaderArgs): Promise<AdminFinish[]> {
  return listAdminFinishes(panel(args).app.db.read);
}

export default function FinishList({ loaderData: finishes }: Route.ComponentProps): ReactNode {
  const canEdit = useCanEdit();
  const add = <MainAction to={href("/admin/finishes/new")} label={t("admin:finishes.add")} />;
  return (
    <>
      <ScreenHeader title={t("admin:finishes.title")} text={t("admin:finishes.text")}>
        {add}
      </ScreenHeader>
      {finishes.length === 0 && (
        <EmptyState icon={Palette} title={t("admin:finishes.empty")}>
          {add}
        </EmptyState>
      )}
      <ul className="grid gap-3 sm:grid-cols-2 sm:gap-4 xl:grid-cols-3">
        {finishes.map(({ id, name, swatch, productCount }) => (
          <li key={id} className="card flex min-w-0 items-center py-3 pr-2 pl-4">
            <Swatch color={swatch} className="size-11" />
            <div className="mx-4 min-w-0 flex-1">
              <h2 className="font-semibold">{name}</h2>
              <p className="text-caption text-muted">
                {t("productCount", { total: formatNumber(productCount) })}
              </p>
            </div>
            {canEdit && (
              <>
                <RowAction
                  to={href("/admin/finishes/:id/edit", { id })}
                  label={t("admin:edit")}
                  subject={name}
                  icon={Pencil}
                />
                <RowAction
                  to={href("/admin/finishes/:id/delete", { id })}
                  label={t("admin:delete")}
                  subject={name}
                  icon={Trash2}
                />
              </>
            )}
          </li>
        ))}
      </ul>
      <Outlet />
    </>
  );
}
