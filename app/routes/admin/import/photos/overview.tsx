import { Images } from "lucide-react";
import type { ReactNode } from "react";
import { Link, Outlet } from "react-router";
import { countProductsWithoutPhoto } from "~/features/catalogue/product-admin/queries.server";
import { receivePhotos } from "~/features/import/photos/commands.server";
import type { TrayPhoto } from "~/features/import/photos/photo-tray";
import { listTray } from "~/features/import/photos/queries.server";
import { TrayList } from "~/features/import/photos/tray-list";
import { MatchAgainButton } from "~/features/import/photos/tray-notice";
import { Uploader } from "~/features/import/photos/uploader";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { panel } from "~/features/users/guard.server";
import { useCanEdit } from "~/features/users/use-user";
import type { PostedFiles } from "~/lib/file-result";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { requestedPage, type Paging } from "~/lib/paging";
import { IMAGE_MAX_BYTES } from "~/lib/picture";
import type { WholeList } from "~/lib/whole-list";
import { t } from "~/locales/translate";
import { receiveManyFiles } from "~/platform/forms/many-files.server";
import { wholeListOf } from "~/platform/forms/selection.server";
import { EmptyState } from "~/ui/empty-state";
import { Pagination } from "~/ui/pagination";
import type { Route } from "./+types/overview";

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ photos: TrayPhoto[]; paging: Paging; withoutPhoto: number; wholeList: WholeList }> {
  const { app } = panel(args);
  const tray = await listTray(app.db.read, requestedPage(args.url.searchParams));
  return {
    ...tray,
    wholeList: await wholeListOf(app.db.read, "trayPhotos", tray.paging.total),
    withoutPhoto: await countProductsWithoutPhoto(app),
  };
}

export function action(args: Route.ActionArgs): Promise<PostedFiles> {
  const { app, actor } = panel(args);
  return receiveManyFiles(app, args.request, IMAGE_MAX_BYTES.photo, t("admin:photos.noFiles"), (body) =>
    receivePhotos(app, actor, body),
  );
}

export default function Photos({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { photos, paging, withoutPhoto } = loaderData;
  return (
    <>
      <ScreenHeader title={t("admin:photos.title")} text={t("admin:photos.text")}>
        {withoutPhoto > 0 && (
          <Link to={`${href("/admin/products")}?photo=none`} className="link py-3 text-sm">
            {t("admin:dashboard.attention.withoutPhoto", { number: formatNumber(withoutPhoto) })}
          </Link>
        )}
      </ScreenHeader>
      {useCanEdit() && <Uploader posted={actionData} />}
      <section id="tray" className="mt-8 scroll-mt-20">
        {photos.length === 0 ? (
          <EmptyState icon={Images} title={t("admin:photos.empty")} text={t("admin:photos.emptyText")} />
        ) : (
          <>
            <div className="mb-2 flex flex-wrap items-center justify-between gap-3">
              <div className="grow basis-72">
                <h2 className="heading text-2xl">
                  {t("admin:photos.trayTitle", { total: formatNumber(paging.total) })}
                </h2>
                <p className="mt-1 text-caption text-muted">{t("admin:photos.trayText")}</p>
              </div>
              <MatchAgainButton />
            </div>
            <TrayList photos={photos} wholeList={loaderData.wholeList} />
            <Pagination paging={paging} />
          </>
        )}
      </section>
      <Outlet />
    </>
  );
}
