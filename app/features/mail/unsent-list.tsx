import { RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { formatDateTime } from "~/lib/dates";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { Badge } from "~/ui/badge";
import { PostButton } from "~/ui/panel/post-button";
import { DeleteAction } from "~/ui/panel/row-action";
import { TechnicalDetail } from "~/ui/panel/technical-detail";
import type { UnsentMail } from "./queries.server";

export function UnsentList({ mails, isOn }: { mails: UnsentMail[]; isOn: boolean }): ReactNode {
  return (
    <ul className="card divide-y">
      {mails.map((mail) => (
        <li
          key={mail.id}
          className="flex items-start gap-2 p-4 pr-2 text-sm max-sm:flex-col max-sm:pb-2 sm:pl-6"
        >
          <Summary mail={mail} isOn={isOn} />
          <div className="flex self-end sm:self-start">
            {isOn && mail.cause !== "expired" && (
              <PostButton
                action={href("/admin/mail/retry")}
                name="id"
                value={mail.id}
                aria-label={`${t("admin:mail.unsent.retry")}: ${mail.subject}`}
                className="icon-button w-auto gap-2 px-3 font-medium whitespace-nowrap"
              >
                <RotateCw size={16} />
                {t("admin:mail.unsent.retry")}
              </PostButton>
            )}
            <DeleteAction to={href("/admin/mail/:id/delete", { id: mail.id })} subject={mail.subject} />
          </div>
        </li>
      ))}
    </ul>
  );
}

function Summary({ mail, isOn }: { mail: UnsentMail; isOn: boolean }): ReactNode {
  const { subject, recipient, cause, lastError, nextAttemptAt, createdAt } = mail;
  const isWaiting = nextAttemptAt !== null;
  return (
    <div className="w-full min-w-0 flex-1 space-y-1.5 pr-2">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <h3 className="min-w-0 font-semibold">{subject}</h3>
        <Badge tone={isWaiting ? "neutral" : "accent"}>
          {t(isWaiting ? "admin:mail.unsent.waiting" : "admin:mail.unsent.stopped")}
        </Badge>
      </div>
      <p className="text-caption text-muted">
        {recipient} · {formatDateTime(createdAt)}
      </p>
      <p>
        {cause && (isOn || !isWaiting) ? t(`admin:mail.causes.${cause}`) : t("admin:mail.unsent.whileOff")}
      </p>
      {isOn && isWaiting && (
        <p className="text-caption text-muted">
          {t("admin:mail.unsent.next", { time: formatDateTime(nextAttemptAt) })}
        </p>
      )}
      {lastError && <TechnicalDetail text={lastError} />}
    </div>
  );
}
