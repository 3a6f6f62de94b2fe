import { Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { Outlet } from "react-router";
import { UNDO_DAYS } from "~/features/import/undo/batch";
import { BatchItems } from "~/features/import/undo/batch-items";
import { describeBatch } from "~/features/import/undo/batch-list";
import { findBatchPage, type BatchPage } from "~/features/import/undo/queries.server";
import { MainAction, ScreenHeader } from "~/features/panel/layout/screen-header";
import { panel } from "~/features/users/guard.server";
import { DAY, formatDate, formatDateTime } from "~/lib/dates";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { requestedPage } from "~/lib/paging";
import { t } from "~/locales/translate";
import { found, idParam } from "~/platform/replies.server";
import { Pagination } from "~/ui/pagination";
import type { Route } from "./+types/details";

export async function loader(args: Route.LoaderArgs): Promise<BatchPage> {
  const page = requestedPage(args.url.searchParams);
  return found(await findBatchPage(panel(args).app.db.read, idParam(args.params), page));
}

export default function BatchDetails({
  loaderData: { batch, items, paging },
}: Route.ComponentProps): ReactNode {
  const { id, kind, label, at, undoneAt } = batch;
  const total = formatNumber(paging.total);
  const isPartlyUndone = undoneAt !== null && paging.total > 0;
  const until = { date: formatDate((undoneAt ?? at) + UNDO_DAYS * DAY) };
  return (
    <div className="max-w-3xl">
      <ScreenHeader title={t(`admin:batches.kinds.${kind}.title`)} text={describeBatch(batch)}>
        {(undoneAt === null || isPartlyUndone) && (
          <MainAction
            to={href("/admin/batches/:id/undo", { id })}
            label={t(isPartlyUndone ? "admin:batches.undoRest" : "admin:batches.undo")}
            icon={Undo2}
          />
        )}
      </ScreenHeader>
      <section className="card p-4 sm:p-6">
        <h2 className="font-semibold wrap-anywhere">{label}</h2>
        <p className="mt-1 text-sm text-muted">
          {undoneAt === null
            ? t("admin:batches.undoableUntil", until)
            : t(isPartlyUndone ? "admin:batches.partlyUndoneAt" : "admin:batches.undoneAt", {
                date: formatDateTime(undoneAt),
              })}{" "}
          {undoneAt !== null && !isPartlyUndone && t("admin:batches.nothingLeft")}
        </p>
      </section>
      {paging.total > 0 && (
        <section className="card mt-4 p-4 sm:p-6">
          <h2 className="font-semibold">
            {t(undoneAt === null ? "admin:batches.written" : "admin:batches.left", { total })}
          </h2>
          {undoneAt !== null && (
            <p className="mt-1 text-sm text-muted">{t("admin:batches.leftText", until)}</p>
          )}
          <BatchItems items={items} />
        </section>
      )}
      <Pagination paging={paging} />
      <Outlet />
    </div>
  );
}
