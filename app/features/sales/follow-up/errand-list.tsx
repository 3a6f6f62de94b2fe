import { NotebookPen } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useSearchParams } from "react-router";
import { ReplyLinks } from "~/features/sales/inbox/message-actions";
import { useCanEdit } from "~/features/users/use-user";
import { formatDate } from "~/lib/dates";
import { href } from "~/lib/href";
import { changeQuery } from "~/lib/links";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { PostButton } from "~/ui/panel/post-button";
import { RowAction } from "~/ui/panel/row-action";
import { subjectPath } from "./follow-up";
import type { Errand, Today } from "./today.server";

const QUICK_RESULTS = ["reached", "noAnswer", "wrote"] as const;

export function ErrandGroup({
  topic,
  total,
  errands,
  isWhole,
}: Today["groups"][number] & { isWhole: boolean }): ReactNode {
  const [query] = useSearchParams();
  return (
    <section aria-labelledby={`topic-${topic}`} className="card">
      <h2 id={`topic-${topic}`} className="border-b px-4 py-3 font-semibold sm:px-6">
        {t(`admin:followUp.topics.${topic}`)}{" "}
        <span className="ml-1 font-normal text-muted">{formatNumber(total)}</span>
      </h2>
      <ul className="divide-y">
        {errands.map((errand) => (
          <Row key={errand.subject.id} {...errand} />
        ))}
      </ul>
      {!isWhole && total > errands.length && (
        <Link
          to={href("/admin/today") + changeQuery(query, { topic })}
          className="link block border-t px-4 py-3 text-sm sm:px-6"
        >
          {t("admin:followUp.today.all", { total: formatNumber(total) })}
        </Link>
      )}
    </section>
  );
}

function Row({ subject, title, caption, text, lastCall, links }: Errand): ReactNode {
  const canEdit = useCanEdit();
  return (
    <li className="grid items-center gap-x-6 gap-y-3 p-4 text-sm sm:px-6 xl:grid-cols-[minmax(0,1fr)_23rem]">
      <Link to={subjectPath(subject)} className="group min-w-0 wrap-anywhere">
        <h3 className="text-body font-semibold group-hover:text-accent">{title}</h3>
        <p className="text-caption text-muted">{caption}</p>
        <p className="mt-1">{text}</p>
        {lastCall && (
          <p className="mt-1 line-clamp-2 text-caption text-muted">
            {formatDate(lastCall.at)}: {t(`admin:followUp.results.${lastCall.result}`)}
            {lastCall.note && ` · ${lastCall.note}`}
          </p>
        )}
      </Link>
      <div className="min-w-0 space-y-1.5">
        <div className="flex flex-wrap gap-1.5 *:px-2.5 *:text-sm empty:hidden">
          <ReplyLinks links={links} name={title} labelled />
        </div>
        {canEdit && (
          <div className="flex flex-wrap gap-1.5 *:not-last:grow">
            {QUICK_RESULTS.map((result) => (
              <PostButton
                key={result}
                action={href("/admin/today/result")}
                name={result}
                value={`${subject.table}:${subject.id}`}
                aria-label={`${t(`admin:followUp.results.${result}`)}: ${title}`}
                className="min-h-11 grow rounded-lg bg-wash px-2 text-caption font-medium hover:text-accent"
              >
                {t(`admin:followUp.results.${result}`)}
              </PostButton>
            ))}
            <RowAction
              to={href("/admin/today/:table/:id", { ...subject })}
              label={t("admin:followUp.log.title")}
              subject={title}
              icon={NotebookPen}
            />
          </div>
        )}
      </div>
    </li>
  );
}
