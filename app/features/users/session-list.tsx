import type { ReactNode } from "react";
import { useFetcher } from "react-router";
import { formatDateTime } from "~/lib/dates";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { Badge } from "~/ui/badge";
import { Button } from "~/ui/button";
import type { ListedSession } from "./sessions.server";

export function SessionList({ sessions }: { sessions: ListedSession[] }): ReactNode {
  const fetcher = useFetcher();
  return (
    <section className="card col-span-full min-w-0 p-4 sm:p-6">
      <h2 className="font-semibold">{t("admin:users.sessions.title")}</h2>
      <p className="mt-1 text-caption text-muted">{t("admin:users.sessions.text")}</p>
      <fetcher.Form method="post" action={href("/admin/account/sessions")} preventScrollReset>
        <ul className="mt-2 divide-y">
          {sessions.map((session) => (
            <SessionRow key={session.id} {...session} />
          ))}
        </ul>
        {sessions.length > 1 && (
          <Button variant="secondary" name="session" value="others" className="mt-2 max-sm:w-full">
            {t("admin:users.sessions.endOthers")}
          </Button>
        )}
      </fetcher.Form>
    </section>
  );
}

function SessionRow({ id, device, createdAt, lastSeenAt, remembered, isCurrent }: ListedSession): ReactNode {
  const name = device || t("admin:users.sessions.unknown");
  const lastSeen = t("admin:users.sessions.lastSeen", { time: formatDateTime(lastSeenAt) });
  return (
    <li className="flex items-center justify-between gap-3 py-3">
      <div className="min-w-0">
        <p className="flex flex-wrap items-center gap-x-2 gap-y-1 text-sm font-medium">
          {name}
          {isCurrent && <Badge tone="accent">{t("admin:users.sessions.current")}</Badge>}
          {remembered && <Badge tone="neutral">{t("admin:users.sessions.remembered")}</Badge>}
        </p>
        <p className="mt-1 flex flex-wrap gap-x-4 text-caption text-muted">
          {createdAt !== null && (
            <span>{t("admin:users.sessions.began", { time: formatDateTime(createdAt) })}</span>
          )}
          <span>{lastSeen}</span>
        </p>
      </div>
      {!isCurrent && (
        <button
          name="session"
          value={id}
          aria-label={`${t("admin:users.sessions.end")}: ${name}, ${lastSeen}`}
          className="link min-h-11 shrink-0 text-sm"
        >
          {t("admin:users.sessions.end")}
        </button>
      )}
    </li>
  );
}
