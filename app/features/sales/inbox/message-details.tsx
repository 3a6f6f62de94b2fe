import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { formatDateTime } from "~/lib/dates";
import { t } from "~/locales/translate";
import { Badge } from "~/ui/badge";
import { DetailList } from "~/ui/detail-list";
import type { Message } from "./message";
import { ReplyButtons } from "./message-actions";

interface Props {
  message: Message;
  /** What is known of the sender. */
  history: ReactNode;
  /** More buttons. */
  children?: ReactNode;
}

export function MessageDetails({ message, history, children }: Props): ReactNode {
  const { kind, status, subject } = message;
  return (
    <>
      <p className="flex flex-wrap items-center gap-2 text-caption text-muted">
        <Badge tone={status === "unread" ? "accent" : "neutral"}>{t(`admin:inbox.statuses.${status}`)}</Badge>
        <Badge tone="neutral">{t(`admin:inbox.kinds.${kind}`)}</Badge>
        <span className="ml-auto">{formatDateTime(message.createdAt)}</span>
      </p>
      {subject && <h3 className="mt-4 text-lg font-semibold">{subject}</h3>}
      <p className="mt-2 whitespace-pre-wrap">{message.message}</p>
      <div className="mt-6 flex flex-wrap gap-2">
        <ReplyButtons message={message} labelled />
        {children}
      </div>
      <div className="mt-4 space-y-2 empty:hidden">{history}</div>
      <DetailList
        className="mt-3 text-sm"
        details={[
          [t("site:inbox.fields.name"), message.name],
          [t("site:inbox.fields.phone"), message.phone],
          [t("site:inbox.fields.email"), message.email],
        ]}
      />
      <details className="group text-sm">
        <summary className="flex min-h-11 items-center justify-between text-muted">
          {t("admin:inbox.record.title")}
          <ChevronDown size={16} className="group-open:rotate-180" />
        </summary>
        <DetailList
          className="text-caption"
          details={[
            [
              t(kind === "contact" ? "admin:inbox.record.consent" : "admin:inbox.record.notice"),
              message.consentText,
            ],
            [t("admin:inbox.record.ipAddress"), message.ipAddress],
            [t("admin:inbox.record.userAgent"), message.userAgent],
          ]}
        />
      </details>
    </>
  );
}
