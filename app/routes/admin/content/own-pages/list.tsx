import { FileText } from "lucide-react";
import type { ReactNode } from "react";
import { Outlet } from "react-router";
import { listOwnPages, type OwnPageRow } from "~/features/content/own-pages/queries.server";
import { EditableRows } from "~/features/content/pages/editor-sections";
import { MainAction, ScreenHeader } from "~/features/panel/layout/screen-header";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { EmptyState } from "~/ui/empty-state";
import type { Route } from "./+types/list";

export function loader(args: Route.LoaderArgs): Promise<OwnPageRow[]> {
  return listOwnPages(panel(args).app.db.read);
}

export default function OwnPages({ loaderData: pages }: Route.ComponentProps): ReactNode {
  const add = <MainAction to={href("/admin/pages/new")} label={t("admin:ownPages.add")} />;
  const rows = pages.map(({ id, title, slug, place, published }) => ({
    id,
    title,
    text: `${t(published ? `admin:ownPages.places.${place}` : "admin:blog.draft")} · ${href("/pages/:slug", { slug })}`,
  }));
  return (
    <div className="max-w-3xl">
      <ScreenHeader title={t("admin:ownPages.title")} text={t("admin:ownPages.text")}>
        {add}
      </ScreenHeader>
      {pages.length === 0 ? (
        <EmptyState icon={FileText} title={t("admin:ownPages.empty")} text={t("admin:ownPages.emptyText")}>
          {add}
        </EmptyState>
      ) : (
        <>
          <h2 className="sr-only">{t("all")}</h2>
          <EditableRows
            rows={rows}
            dialogPath={(id, dialog) => href(`/admin/pages/:id/${dialog}`, { id })}
            orderAction={href("/admin/pages/order")}
          />
        </>
      )}
      <Outlet />
    </div>
  );
}
