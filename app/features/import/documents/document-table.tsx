import { Link2, RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import { useCanEdit } from "~/features/users/use-user";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { Badge } from "~/ui/badge";
import { DeleteAction, EditAction, RowAction } from "~/ui/panel/row-action";
import { Table } from "~/ui/panel/table";
import { DialogLink } from "~/ui/route-dialog";
import type { DocumentRow } from "./queries.server";

const COLUMNS = ["document", "products", "file"] as const;

export function DocumentTable({ documents }: { documents: DocumentRow[] }): ReactNode {
  const rows = documents.map((document, id) => ({
    id,
    cells: [
      <DocumentName key="name" document={document} />,
      <Products key="products" document={document} />,
      <span key="file" className="whitespace-nowrap text-muted">
        {document.details}
      </span>,
    ],
    actions: <Actions document={document} />,
  }));
  return <Table columns={COLUMNS.map((column) => t(`admin:documents.columns.${column}`))} rows={rows} />;
}

export function DocumentName({ document: { url, title, fileName } }: { document: DocumentRow }): ReactNode {
  return (
    <div className="wrap-anywhere">
      <a href={url} download className="font-semibold hover:text-accent">
        {title || fileName}
      </a>
      {title && <p className="text-caption text-muted">{fileName}</p>}
    </div>
  );
}

function Products({ document: { key, productCount, note } }: { document: DocumentRow }): ReactNode {
  const canEdit = useCanEdit();
  const path = href("/admin/documents/:key/products", { key });
  if (productCount > 0)
    return (
      <DialogLink to={path} className="link wrap-anywhere">
        {note}
      </DialogLink>
    );
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
      <Badge tone="accent">{t("admin:documents.waiting")}</Badge>
      <span className="text-caption wrap-anywhere text-muted">{note}</span>
      {canEdit && (
        <DialogLink to={path} className="link py-1">
          {t("admin:photos.assign")}
        </DialogLink>
      )}
    </div>
  );
}

function Actions({ document: { key, fileName } }: { document: DocumentRow }): ReactNode {
  if (!useCanEdit()) return null;
  return (
    <>
      <RowAction
        to={href("/admin/documents/:key/products", { key })}
        label={t("admin:documents.chooseProducts")}
        subject={fileName}
        icon={Link2}
      />
      <RowAction
        to={href("/admin/documents/:key/replace", { key })}
        label={t("admin:documents.replace")}
        subject={fileName}
        icon={RefreshCw}
      />
      <EditAction to={href("/admin/documents/:key/edit", { key })} subject={fileName} />
      <DeleteAction to={href("/admin/documents/:key/delete", { key })} subject={fileName} />
    </>
  );
}
