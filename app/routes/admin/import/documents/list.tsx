import { FileText, RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import { Outlet, useSearchParams } from "react-router";
import { DocumentTable } from "~/features/import/documents/document-table";
import {
  countWaitingDocuments,
  listDocuments,
  type DocumentRow,
} from "~/features/import/documents/queries.server";
import { receiveDocuments } from "~/features/import/documents/receive.server";
import { DocumentUploader } from "~/features/import/documents/uploader";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { panel } from "~/features/users/guard.server";
import { useCanEdit } from "~/features/users/use-user";
import { DOCUMENT_MAX_BYTES } from "~/lib/document";
import type { PostedFiles } from "~/lib/file-result";
import { href } from "~/lib/href";
import { searchText } from "~/lib/list-query";
import { formatNumber } from "~/lib/numbers";
import { requestedPage, type Paging } from "~/lib/paging";
import { t } from "~/locales/translate";
import { receiveManyFiles } from "~/platform/forms/many-files.server";
import { buttonClass } from "~/ui/button";
import { EmptyState } from "~/ui/empty-state";
import { NamingHints } from "~/ui/forms/file-uploader";
import { Pagination } from "~/ui/pagination";
import { NoMatch } from "~/ui/panel/no-match";
import { PostButton } from "~/ui/panel/post-button";
import { QueryForm, SearchInput } from "~/ui/query-form";
import type { Route } from "./+types/list";

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ documents: DocumentRow[]; paging: Paging; waiting: number }> {
  const db = panel(args).app.db.read;
  const query = args.url.searchParams;
  return {
    ...(await listDocuments(db, searchText(query), requestedPage(query))),
    waiting: await countWaitingDocuments(db),
  };
}

export function action(args: Route.ActionArgs): Promise<PostedFiles> {
  const { app, actor } = panel(args);
  return receiveManyFiles(app, args.request, DOCUMENT_MAX_BYTES, t("admin:documents.noFiles"), (body) =>
    receiveDocuments(app, actor, body),
  );
}

export default function Documents({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { documents, paging, waiting } = loaderData;
  const [query] = useSearchParams();
  const search = searchText(query);
  const canEdit = useCanEdit();
  const list = href("/admin/documents");
  return (
    <>
      <ScreenHeader title={t("admin:documents.title")} text={t("admin:documents.text")} />
      {canEdit && (
        <DocumentUploader formAction={list} posted={actionData}>
          <NamingHints
            ways={(["code", "again"] as const).map((way) => [
              t(`admin:documents.naming.${way}`),
              t(`admin:documents.naming.${way}Example`),
            ])}
          />
        </DocumentUploader>
      )}
      {paging.total === 0 && !search ? (
        <EmptyState
          icon={FileText}
          title={t("admin:documents.empty")}
          text={t("admin:documents.emptyText")}
        />
      ) : (
        <div className="mt-8 space-y-4">
          {canEdit && waiting > 0 && <WaitingNotice waiting={waiting} />}
          <QueryForm action={list} query={query} searchAsYouType>
            <SearchInput placeholder={t("admin:documents.search")} defaultValue={search} />
          </QueryForm>
          {paging.total === 0 ? (
            <NoMatch title={t("admin:documents.noMatch")} to={list} />
          ) : (
            <DocumentTable documents={documents} />
          )}
          <Pagination paging={paging} />
        </div>
      )}
      <Outlet />
    </>
  );
}

function WaitingNotice({ waiting }: { waiting: number }): ReactNode {
  return (
    <div className="card flex flex-wrap items-center gap-3 px-4 py-3 text-sm">
      <p className="grow basis-52">{t("admin:documents.waitingCount", { total: formatNumber(waiting) })}</p>
      <PostButton action={href("/admin/documents/match")} className={buttonClass("secondary", "text-sm")}>
        <RefreshCw size={18} />
        {t("admin:photos.matchAgain")}
      </PostButton>
    </div>
  );
}
