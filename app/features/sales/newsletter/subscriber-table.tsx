import { History, MailCheck, MailX } from "lucide-react";
import type { ReactNode } from "react";
import { formatDate } from "~/lib/dates";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { Badge } from "~/ui/badge";
import { RowAction, DeleteAction } from "~/ui/panel/row-action";
import { StatusBadge } from "~/ui/panel/status-badge";
import { Table } from "~/ui/panel/table";
import { DialogLink } from "~/ui/route-dialog";
import type { Subscriber } from "./subscriber";

const COLUMNS = ["subscriber", "status", "createdAt"] as const;

export function SubscriberTable({ subscribers }: { subscribers: Subscriber[] }): ReactNode {
  const rows = subscribers.map(({ id, email, name, active, isSample, createdAt, unsubscribedAt }) => {
    const path = href("/admin/newsletter/:id", { id });
    return {
      id,
      cells: [
        <div key="subscriber" className="wrap-anywhere">
          <DialogLink to={path} className="font-semibold hover:text-accent">
            {email}
          </DialogLink>
          {name && <p className="text-caption text-muted">{name}</p>}
        </div>,
        <div key="status" className="flex gap-1.5">
          <StatusBadge active={active} />
          {isSample && <Badge tone="accent">{t("admin:newsletter.sample")}</Badge>}
        </div>,
        <div key="dates" className="whitespace-nowrap max-xl:text-right">
          {formatDate(createdAt)}
          {unsubscribedAt !== null && (
            <p className="text-caption text-muted">
              {t("admin:newsletter.leftOn", { date: formatDate(unsubscribedAt) })}
            </p>
          )}
        </div>,
      ],
      actions: (
        <>
          <RowAction to={path} label={t("admin:newsletter.history.title")} subject={email} icon={History} />
          <RowAction
            to={href(`/admin/newsletter/:id/${active ? "cancel" : "reactivate"}`, { id })}
            label={t(`admin:newsletter.${active ? "cancel" : "reactivate"}.title`)}
            subject={email}
            icon={active ? MailX : MailCheck}
          />
          <DeleteAction to={href("/admin/newsletter/:id/delete", { id })} subject={email} />
        </>
      ),
    };
  });
  return <Table columns={COLUMNS.map((column) => t(`admin:newsletter.columns.${column}`))} rows={rows} />;
}
