import { clsx } from "clsx";
import { useEffect, type ReactNode } from "react";
import { useRevalidator } from "react-router";
import { formatDateTime } from "~/lib/dates";
import { t } from "~/locales/translate";
import { hasUnsavedEdits } from "~/ui/forms/has-unsaved-edits";
import type { QuoteMail } from "./mails.server";

const RECHECK_MS = 3000;

export function MailHistory({ mails, isMailOn }: { mails: QuoteMail[]; isMailOn: boolean }): ReactNode {
  useRecheck(isMailOn && mails.some(({ state }) => state === "queued"));
  if (mails.length === 0) return null;
  return (
    <ul className="space-y-2 border-t pt-3 text-sm">
      {mails.map(({ id, state, at, recipient, cause }) => (
        <li key={id}>
          <p className={clsx("font-medium", state === "failed" && "text-danger")}>
            {t(`admin:quotes.mail.states.${state}`)}
          </p>
          <p className="text-caption text-muted">
            {[recipient, formatDateTime(at)].filter(Boolean).join(" · ")}
          </p>
          {cause && <p className="text-caption">{t(`admin:mail.causes.${cause}`)}</p>}
        </li>
      ))}
    </ul>
  );
}

/** A delivery is not activity, so no live update tells of it. */
function useRecheck(isQueued: boolean): void {
  const { revalidate, state } = useRevalidator();
  useEffect(() => {
    if (!isQueued || state !== "idle") return;
    const timer = setInterval(() => {
      if (!hasUnsavedEdits()) void revalidate();
    }, RECHECK_MS);
    return () => clearInterval(timer);
  }, [isQueued, state, revalidate]);
}
