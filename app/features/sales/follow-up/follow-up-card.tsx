import { NotebookPen } from "lucide-react";
import type { ReactNode } from "react";
import type { QuoteDetails } from "~/features/sales/quote-admin/details.server";
import { Facts } from "~/features/sales/quote-admin/facts";
import { SettingCard } from "~/features/settings/setting-card";
import { useCanEdit } from "~/features/users/use-user";
import { formatDate, formatDateTime, startOf } from "~/lib/dates";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { buttonClass } from "~/ui/button";
import { DialogLink } from "~/ui/route-dialog";
import { LogList } from "./log-list";
import type { LogEntry } from "./log.server";

export function FollowUpCard({
  quote,
  assignee,
  openings,
  log,
}: QuoteDetails & { log: LogEntry[] }): ReactNode {
  const { id, sent, followUpOn, status } = quote;
  const canEdit = useCanEdit();
  const opening = openings.find(({ revisionId }) => revisionId === sent.at(-1)?.id);
  const { firstAt = null, lastAt = null, predatesRecords = false } = opening ?? {};
  const unopened = sent.at(-1)?.replies.length === 0 ? t("admin:followUp.openings.never") : "";
  const first = firstAt === null ? unopened : formatDateTime(firstAt);
  return (
    <SettingCard
      title={t("admin:quotes.followUp.title")}
      text={t("admin:quotes.followUp.text")}
      editPath={canEdit ? href("/admin/quotes/:id/notes", { id }) : null}
    >
      <div className="space-y-3">
        <Facts
          facts={[
            [t("admin:followUp.openings.first"), predatesRecords ? "" : first],
            [t("admin:followUp.openings.last"), lastAt === null ? "" : formatDateTime(lastAt)],
            [t("admin:followUp.day"), followUpOn ? formatDate(startOf(followUpOn)) : ""],
            [t("admin:quotes.fields.assignee"), assignee ?? t("admin:quotes.followUp.nobody")],
            [t("admin:quotes.fields.private_notes"), quote.privateNotes],
          ]}
        />
        {canEdit && status !== "spam" && (
          <DialogLink
            to={href("/admin/quotes/:id/log", { id })}
            className={buttonClass("secondary", "w-full")}
          >
            <NotebookPen size={18} />
            {t("admin:followUp.log.title")}
          </DialogLink>
        )}
        <LogList entries={log} />
      </div>
    </SettingCard>
  );
}
