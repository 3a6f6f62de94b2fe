import { Trash2, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useCanEdit } from "~/features/users/use-user";
import { formatDate, formatDateTime, formatTime, startOf } from "~/lib/dates";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { PostButton } from "~/ui/panel/post-button";
import { subjectPath } from "./follow-up";
import type { LogEntry } from "./log.server";

/** `isToday`: the calls of one day, with different people. */
export function LogList({ entries, isToday }: { entries: LogEntry[]; isToday?: boolean }): ReactNode {
  const canEdit = useCanEdit();
  if (entries.length === 0) return null;
  const removal = t(isToday ? "admin:followUp.log.undo" : "admin:delete");
  return (
    <ul className="divide-y text-sm">
      {entries.map(({ id, at, subject, name, result, note, nextOn, user }) => {
        const outcome = t(`admin:followUp.results.${result}`);
        const time = isToday ? formatTime(at) : formatDateTime(at);
        const next = nextOn && t("admin:followUp.log.next", { date: formatDate(startOf(nextOn)) });
        return (
          <li key={id} className="flex items-center gap-2 py-2">
            <div className="min-w-0 flex-1 wrap-anywhere">
              <p className="font-medium">
                {isToday && (
                  <>
                    <Link to={subjectPath(subject)} className="link">
                      {name}
                    </Link>
                    {" · "}
                  </>
                )}
                {outcome}
              </p>
              {note && <p className="whitespace-pre-line">{note}</p>}
              <p className="text-caption text-muted">{[time, user, next].filter(Boolean).join(" · ")}</p>
            </div>
            {canEdit && (
              <PostButton
                action={href("/admin/today/result")}
                name="remove"
                value={id}
                title={removal}
                aria-label={`${removal}: ${name}, ${outcome}, ${time}`}
                className="icon-button"
              >
                {isToday ? <Undo2 size={18} /> : <Trash2 size={18} />}
              </PostButton>
            )}
          </li>
        );
      })}
    </ul>
  );
}
