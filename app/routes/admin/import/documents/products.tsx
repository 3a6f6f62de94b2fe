import type { ReactNode } from "react";
import { Form, redirect, useLocation, useNavigation, useSearchParams } from "react-router";
import { MAX_DOCUMENTS } from "~/features/catalogue/documents/document";
import {
  findProductIds,
  listCandidates,
  type Candidates,
} from "~/features/import/documents/candidates.server";
import { productIdsIn } from "~/features/import/documents/commands.server";
import { findDocument, nameProducts } from "~/features/import/documents/queries.server";
import { runShareDocument, runUnshareDocument } from "~/features/import/documents/tasks.server";
import { panel } from "~/features/users/guard.server";
import { useCanEdit } from "~/features/users/use-user";
import { href, type Href } from "~/lib/href";
import { parseIds } from "~/lib/ids";
import { changeQuery } from "~/lib/links";
import { searchText } from "~/lib/list-query";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { readFields, textField } from "~/platform/forms/body.server";
import { attempt, redirectToList, success, warning } from "~/platform/replies.server";
import { Button } from "~/ui/button";
import { FormFold } from "~/ui/forms/form-fold";
import { Thumbnail } from "~/ui/picture";
import { QueryForm, SearchInput } from "~/ui/query-form";
import { DialogBody, DialogFooter, RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/products";

/** `search` and `page` are the list's, behind the dialog. */
const SOUGHT = "product";

function soughtIn(query: URLSearchParams): string {
  return searchText(new URLSearchParams({ search: query.get(SOUGHT) ?? "" }));
}

function listPath(query: URLSearchParams): Href {
  return (href("/admin/documents") + changeQuery(query, { [SOUGHT]: null, page: query.get("page") })) as Href;
}

export async function loader(args: Route.LoaderArgs): Promise<Candidates & { name: string }> {
  const { app } = panel(args);
  const query = args.url.searchParams;
  const document = await findDocument(app.db.read, args.params.key);
  if (!document) throw redirect(listPath(query));
  return { name: document.fileName, ...(await listCandidates(app, document, soughtIn(query))) };
}

/** `add` and `remove` hold a product's id, or `all`. */
export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const { key } = args.params;
  const fields = await readFields(args.request);
  const [add, remove] = [textField(fields, "add"), textField(fields, "remove")];
  const toast = await attempt(t("admin:failed"), async () => {
    if (remove) {
      const ids = remove === "all" ? await productIdsIn(app.db.read, { key }) : parseIds([remove]);
      const total = await runUnshareDocument(app, actor, key, ids);
      return success(t("admin:documents.unshared", { total: formatNumber(total) }));
    }
    const ids = add === "all" ? await findProductIds(app, soughtIn(args.url.searchParams)) : parseIds([add]);
    const { changed, full } = await runShareDocument(app, actor, key, ids);
    if (full.length === 0)
      return success(t("admin:documents.shared", { total: formatNumber(changed.length) }));
    const products = await nameProducts(app.db.read, full);
    return warning(
      t("admin:documents.results.full", { products, max: MAX_DOCUMENTS }),
      t("admin:documents.partlyShared"),
    );
  });
  return redirectToList(args, href("/admin/documents/:key/products", { key }), toast);
}

export default function DocumentProducts({ loaderData }: Route.ComponentProps): ReactNode {
  const { name, kind, products, total } = loaderData;
  const [query] = useSearchParams();
  const { pathname } = useLocation();
  const isPending = useNavigation().formMethod === "POST";
  const canEdit = useCanEdit();
  return (
    <RouteDialog title={t("admin:documents.productsTitle")} closeTo={listPath(query)}>
      <div className="space-y-3 border-b px-4 py-3 sm:px-6">
        <p className="text-sm font-medium wrap-anywhere">{name}</p>
        <QueryForm action={pathname} query={query} searchAsYouType>
          {["search", "page"].map(
            (kept) =>
              query.has(kept) && <input key={kept} type="hidden" name={kept} value={query.get(kept) ?? ""} />,
          )}
          <SearchInput name={SOUGHT} placeholder={t("admin:photos.search")} defaultValue={soughtIn(query)} />
        </QueryForm>
      </div>
      <DialogBody tabIndex={0} className="basis-[100dvh] pt-3!">
        <p aria-live="polite" className="text-caption text-muted">
          {t(`admin:documents.candidates.${kind}`, { total: formatNumber(total) })}{" "}
          {total > products.length && t("admin:photos.narrow", { shown: products.length })}
        </p>
        <Form method="post" replace preventScrollReset>
          {canEdit && <AllAtOnce {...loaderData} isPending={isPending} />}
          <ul className="divide-y">
            {products.map((product) => {
              const label = t(product.hasIt ? "admin:documents.remove" : "admin:photos.add");
              return (
                <li key={product.id} className="flex items-center gap-3 py-2.5 text-sm">
                  <Thumbnail picture={product.cover} className="size-12" />
                  <div className="min-w-0 flex-1 wrap-anywhere">
                    <p className="font-semibold">{product.name}</p>
                    <p className="text-caption text-muted">
                      {product.code}{" "}
                      {product.hasIt && (
                        <span className="font-medium text-success">· {t("admin:documents.hasIt")}</span>
                      )}
                    </p>
                  </div>
                  {canEdit && (
                    <Button
                      name={product.hasIt ? "remove" : "add"}
                      value={product.id}
                      aria-label={`${label}: ${product.name} (${product.code})`}
                      variant="secondary"
                      disabled={isPending}
                      className="text-sm"
                    >
                      {label}
                    </Button>
                  )}
                </li>
              );
            })}
          </ul>
        </Form>
      </DialogBody>
      <DialogFooter closeLabel={t("close")} />
    </RouteDialog>
  );
}

function AllAtOnce({ kind, total, lacking, isPending }: Candidates & { isPending: boolean }): ReactNode {
  const look = {
    value: "all",
    variant: "secondary",
    disabled: isPending,
    className: "my-2 text-sm",
  } as const;
  const add = lacking > 1 && (
    <Button name="add" {...look}>
      {t(kind === "found" ? "admin:documents.addFound" : "admin:documents.addAll", {
        total: formatNumber(lacking),
      })}
    </Button>
  );
  if (kind !== "holders" || (!add && total === 1)) return add;
  // Folded, since either button would undo a choice of products that was made by hand.
  return (
    <FormFold title={t("admin:documents.allAtOnce")}>
      <div className="flex flex-wrap gap-x-2">
        {add}
        {total > 1 && (
          <Button name="remove" {...look}>
            {t("admin:documents.removeAll")}
          </Button>
        )}
      </div>
    </FormFold>
  );
}
