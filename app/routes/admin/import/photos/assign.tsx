import type { ReactNode } from "react";
import { data, Form, redirect, useLocation, useNavigation, useSearchParams } from "react-router";
import { PRODUCT_PHOTOS } from "~/features/catalogue/products/product";
import { assignPhotos } from "~/features/import/photos/commands.server";
import type { TrayPhoto } from "~/features/import/photos/photo-tray";
import { findTrayPhotos, listCandidates, type Candidates } from "~/features/import/photos/queries.server";
import { panel } from "~/features/users/guard.server";
import { useCanEdit } from "~/features/users/use-user";
import { href, type Href } from "~/lib/href";
import { parseId } from "~/lib/ids";
import { changeQuery } from "~/lib/links";
import { searchText } from "~/lib/list-query";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { explainFailure } from "~/platform/failures.server";
import { readFields, textField } from "~/platform/forms/body.server";
import { requireRecord } from "~/platform/refusal";
import { idsParam, success, redirectToUnfilteredList, type Reply } from "~/platform/replies.server";
import { Button } from "~/ui/button";
import { Thumbnail } from "~/ui/picture";
import { QueryForm, SearchInput } from "~/ui/query-form";
import { DialogBody, DialogFooter, RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/assign";

/** The search is the dialog's own, and the page is the tray's. */
function trayPath(query: URLSearchParams): Href {
  return (href("/admin/photos") + changeQuery(query, { search: null, page: query.get("page") })) as Href;
}

export async function loader(args: Route.LoaderArgs): Promise<Candidates & { photos: TrayPhoto[] }> {
  const { app } = panel(args);
  const query = args.url.searchParams;
  const photos = await findTrayPhotos(app.db.read, idsParam(args.params));
  if (!photos[0]) throw redirect(trayPath(query));
  return { photos, ...(await listCandidates(app, photos[0].name, searchText(query))) };
}

export async function action(args: Route.ActionArgs): Promise<Response | Reply<{ error: string }>> {
  const { app, actor } = panel(args);
  const productId = parseId(textField(await readFields(args.request), "product"));
  try {
    const name = await assignPhotos(app, actor, idsParam(args.params), requireRecord(productId));
    return redirectToUnfilteredList(
      args,
      trayPath(args.url.searchParams),
      success(t("admin:photos.assigned", { name })),
    );
  } catch (error) {
    const { message, status } = explainFailure(error, t("admin:failed"));
    return data({ error: message }, status);
  }
}

export default function AssignPhotos({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { photos, kind, products, total } = loaderData;
  const [query] = useSearchParams();
  const { pathname } = useLocation();
  const isPending = useNavigation().formMethod === "POST";
  const canEdit = useCanEdit();
  const { max } = PRODUCT_PHOTOS;
  return (
    <RouteDialog title={t("admin:photos.assignTitle")} closeTo={trayPath(query)}>
      <div className="space-y-3 border-b px-4 py-3 sm:px-6">
        <div className="flex items-center gap-2">
          {photos.slice(0, 3).map(({ id, picture }) => (
            <Thumbnail key={id} picture={picture} />
          ))}
          <p className="line-clamp-3 pl-1 text-sm font-medium wrap-anywhere">
            {photos.map(({ name }) => name).join(", ")}
          </p>
        </div>
        <QueryForm action={pathname} query={query} searchAsYouType>
          {query.has("page") && <input type="hidden" name="page" value={query.get("page") ?? ""} />}
          <SearchInput placeholder={t("admin:photos.search")} defaultValue={searchText(query)} />
        </QueryForm>
        {actionData && (
          <p role="alert" className="text-caption font-medium text-danger">
            {actionData.error}
          </p>
        )}
      </div>
      <DialogBody tabIndex={0} className="basis-[100dvh] pt-3!">
        <p aria-live="polite" className="text-caption text-muted">
          {total === 0
            ? t(kind === "found" ? "admin:products.noMatch" : "admin:photos.searchFirst")
            : t(`admin:photos.candidates.${kind}`, { total: formatNumber(total) })}{" "}
          {total > products.length && t("admin:photos.narrow", { shown: products.length })}
        </p>
        <Form method="post" replace preventScrollReset>
          <ul className="divide-y">
            {products.map(({ id, name, code, cover, photoCount }) => (
              <li key={id} className="flex items-center gap-3 py-2.5 text-sm">
                <Thumbnail picture={cover} className="size-12" />
                <div className="min-w-0 flex-1 wrap-anywhere">
                  <p className="font-semibold">{name}</p>
                  <p className="text-caption text-muted">
                    {code} · {t("admin:photos.photoCount", { total: photoCount, max })}
                  </p>
                </div>
                {photoCount >= max ? (
                  <span className="px-5 text-caption text-muted">{t("admin:photos.isFull")}</span>
                ) : (
                  canEdit && (
                    <Button
                      name="product"
                      value={id}
                      variant="secondary"
                      disabled={isPending}
                      aria-label={`${t("admin:photos.add")}: ${name} (${code})`}
                      className="text-sm"
                    >
                      {t("admin:photos.add")}
                    </Button>
                  )
                )}
              </li>
            ))}
          </ul>
        </Form>
      </DialogBody>
      <DialogFooter />
    </RouteDialog>
  );
}
