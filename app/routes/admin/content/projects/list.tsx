import { Hotel } from "lucide-react";
import type { ReactNode } from "react";
import { Outlet } from "react-router";
import { EditableRows } from "~/features/content/pages/editor-sections";
import { listProjects, type ProjectRow } from "~/features/content/projects/queries.server";
import { PreviewLink } from "~/features/panel/layout/preview-link";
import { MainAction, ScreenHeader } from "~/features/panel/layout/screen-header";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { EmptyState } from "~/ui/empty-state";
import type { Route } from "./+types/list";

export function loader(args: Route.LoaderArgs): Promise<ProjectRow[]> {
  return listProjects(panel(args).app.db.read);
}

export default function Projects({ loaderData: projects }: Route.ComponentProps): ReactNode {
  const add = <MainAction to={href("/admin/projects/new")} label={t("admin:projects.add")} />;
  const rows = projects.map(({ id, title, kind, city, published, cover }) => ({
    id,
    title,
    picture: cover,
    text: [!published && t("admin:blog.draft"), kind, city].filter(Boolean).join(" · "),
  }));
  return (
    <div className="max-w-3xl">
      <ScreenHeader title={t("admin:projects.title")} text={t("admin:projects.text")}>
        <div className="flex flex-wrap gap-2">
          {projects.length > 0 && <PreviewLink to={href("/projects")} />}
          {add}
        </div>
      </ScreenHeader>
      {projects.length === 0 ? (
        <EmptyState icon={Hotel} title={t("admin:projects.empty")} text={t("admin:projects.emptyText")}>
          {add}
        </EmptyState>
      ) : (
        <>
          <h2 className="sr-only">{t("all")}</h2>
          <EditableRows
            rows={rows}
            dialogPath={(id, dialog) => href(`/admin/projects/:id/${dialog}`, { id })}
            orderAction={href("/admin/projects/order")}
          />
        </>
      )}
      <Outlet />
    </div>
  );
}
