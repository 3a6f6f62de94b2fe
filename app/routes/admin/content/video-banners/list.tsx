import { Video } from "lucide-react";
import type { ReactNode } from "react";
import { Outlet } from "react-router";
import { listAdminVideoBanners } from "~/features/content/homepage/video-banners/queries.server";
import type { VideoBanner } from "~/features/content/homepage/video-banners/video-banner";
import { MainAction, ScreenHeader } from "~/features/panel/layout/screen-header";
import { panel } from "~/features/users/guard.server";
import { useCanEdit } from "~/features/users/use-user";
import { href } from "~/lib/href";
import { isPlayable, videoUrl } from "~/lib/video";
import { t } from "~/locales/translate";
import { EmptyState } from "~/ui/empty-state";
import { EditAction, DeleteAction } from "~/ui/panel/row-action";
import { StatusBadge } from "~/ui/panel/status-badge";
import { StatusToggle } from "~/ui/panel/status-toggle";
import { Table } from "~/ui/panel/table";
import type { Route } from "./+types/list";

export function loader(args: Route.LoaderArgs): Promise<VideoBanner[]> {
  return listAdminVideoBanners(panel(args).app.db.read);
}

export default function VideoBannerList({ loaderData: banners }: Route.ComponentProps): ReactNode {
  const add = <MainAction to={href("/admin/video-banners/new")} label={t("admin:videos.add")} />;
  const fields = (["video", "position", "sort_order"] as const).map((name) =>
    t(`admin:videos.fields.${name}`),
  );
  return (
    <>
      <ScreenHeader title={t("admin:nav.videos")} text={t("admin:videos.text")}>
        {add}
      </ScreenHeader>
      {banners.length === 0 ? (
        <EmptyState icon={Video} title={t("admin:videos.empty")} text={t("admin:videos.videoHint")}>
          {add}
        </EmptyState>
      ) : (
        <Table
          columns={[...fields, t("admin:products.columns.status")]}
          rows={banners.map((banner) => ({
            id: banner.id,
            cells: [
              <div key="video" className="flex items-center gap-3">
                <video
                  src={videoUrl(banner.video)}
                  muted
                  preload="metadata"
                  className="h-20 w-12 shrink-0 rounded-md bg-wash object-cover"
                />
                <div>
                  <p className="font-semibold wrap-anywhere">{banner.title}</p>
                  {!isPlayable(banner.video) && (
                    <p className="text-caption text-danger">{t("admin:videos.unplayable")}</p>
                  )}
                </div>
              </div>,
              t(`admin:videos.${banner.position}`),
              t("admin:order", { number: banner.sortOrder }),
              <StatusBadge key="status" active={banner.active} />,
            ],
            actions: <Actions banner={banner} />,
          }))}
        />
      )}
      <Outlet />
    </>
  );
}

function Actions({ banner: { id, title, active } }: { banner: VideoBanner }): ReactNode {
  if (!useCanEdit()) return null;
  return (
    <>
      <StatusToggle
        action={href("/admin/video-banners/:id/status", { id })}
        subject={title}
        active={active}
      />
      <EditAction to={href("/admin/video-banners/:id/edit", { id })} subject={title} />
      <DeleteAction to={href("/admin/video-banners/:id/delete", { id })} subject={title} />
    </>
  );
}
