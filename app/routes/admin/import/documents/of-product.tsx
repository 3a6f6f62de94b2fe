import { FileText } from "lucide-react";
import type { ReactNode } from "react";
import { Link, Outlet, useLocation } from "react-router";
import { findStoredProduct } from "~/features/catalogue/products/stored.server";
import { DocumentName } from "~/features/import/documents/document-table";
import { rowsOf, type DocumentRow } from "~/features/import/documents/queries.server";
import { receiveDocuments } from "~/features/import/documents/receive.server";
import { DocumentUploader } from "~/features/import/documents/uploader";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { panel } from "~/features/users/guard.server";
import { useCanEdit, useCanRead } from "~/features/users/use-user";
import { DOCUMENT_MAX_BYTES } from "~/lib/document";
import type { PostedFiles } from "~/lib/file-result";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { receiveManyFiles } from "~/platform/forms/many-files.server";
import { found, idParam } from "~/platform/replies.server";
import { ButtonLink } from "~/ui/button";
import { EmptyState } from "~/ui/empty-state";
import { MoveButtons } from "~/ui/panel/move-buttons";
import { DeleteAction, EditAction } from "~/ui/panel/row-action";
import { UpLink } from "~/ui/panel/up-link";
import type { Route } from "./+types/of-product";

export async function loader(args: Route.LoaderArgs): Promise<{ product: string; documents: DocumentRow[] }> {
  const db = panel(args).app.db.read;
  const { draft } = found(await findStoredProduct(db, idParam(args.params)));
  return { product: `${draft.name} · ${draft.code}`, documents: await rowsOf(db, draft.documents) };
}

export function action(args: Route.ActionArgs): Promise<PostedFiles> {
  const { app, actor } = panel(args);
  const productId = idParam(args.params);
  return receiveManyFiles(app, args.request, DOCUMENT_MAX_BYTES, t("admin:documents.noFiles"), (body) =>
    receiveDocuments(app, actor, body, { productId }),
  );
}

export default function ProductDocuments({
  loaderData,
  actionData,
  params: { id },
}: Route.ComponentProps): ReactNode {
  const { product, documents } = loaderData;
  const { search } = useLocation();
  const canEdit = useCanEdit();
  const seesAll = useCanRead(href("/admin/documents"));
  return (
    <>
      <UpLink to={href("/admin/products") + search} label={t("admin:products.title")} />
      <ScreenHeader title={t("admin:documents.title")} text={product}>
        {seesAll && (
          <ButtonLink to={href("/admin/documents")} variant="secondary">
            {t("admin:documents.all")}
          </ButtonLink>
        )}
      </ScreenHeader>
      {canEdit && (
        <DocumentUploader
          key={id}
          formAction={href("/admin/products/:id/documents", { id }) + search}
          destination={{ product: id }}
          posted={actionData}
        />
      )}
      {documents.length === 0 ? (
        <EmptyState
          icon={FileText}
          title={t("admin:documents.empty")}
          text={t("admin:documents.emptyText")}
        />
      ) : (
        <ol className="card mt-6 divide-y text-sm">
          {documents.map((document, index) => {
            const { key, fileName, details, productCount } = document;
            return (
              <li
                key={key}
                className="flex flex-wrap items-center justify-end gap-x-4 py-2.5 pr-2 pl-4 sm:pl-6"
              >
                <div className="min-w-0 grow basis-56">
                  <DocumentName document={document} />
                  <p className="text-caption text-muted">
                    {details}
                    {seesAll && productCount > 1 && (
                      <>
                        {" · "}
                        <Link to={href("/admin/documents/:key/products", { key })} className="link">
                          {t("admin:documents.alsoOn", { total: formatNumber(productCount - 1) })}
                        </Link>
                      </>
                    )}
                  </p>
                </div>
                {canEdit && (
                  <div className="flex">
                    <MoveButtons
                      action={href("/admin/products/:id/documents/:key/move", { id, key })}
                      subject={fileName}
                      index={index}
                      total={documents.length}
                    />
                    <EditAction
                      to={href("/admin/products/:id/documents/:key/edit", { id, key })}
                      subject={fileName}
                    />
                    <DeleteAction
                      to={href("/admin/products/:id/documents/:key/delete", { id, key })}
                      subject={fileName}
                    />
                  </div>
                )}
              </li>
            );
          })}
        </ol>
      )}
      <Outlet />
    </>
  );
}
