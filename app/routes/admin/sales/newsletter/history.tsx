import type { ReactNode } from "react";
import { findSubscriber, listConsents } from "~/features/sales/newsletter/queries.server";
import type { Consent, Subscriber } from "~/features/sales/newsletter/subscriber";
import { panel } from "~/features/users/guard.server";
import { formatDateTime } from "~/lib/dates";
import { t } from "~/locales/translate";
import { found, idParam } from "~/platform/replies.server";
import { Badge } from "~/ui/badge";
import { StatusBadge } from "~/ui/panel/status-badge";
import { DialogBody, DialogFooter, RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/history";

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ subscriber: Subscriber; consents: Consent[] }> {
  const db = panel(args).app.db.read;
  const subscriber = found(await findSubscriber(db, { id: idParam(args.params) }));
  return { subscriber, consents: await listConsents(db, subscriber.email) };
}

export default function SubscriberHistory({
  loaderData: { subscriber, consents },
}: Route.ComponentProps): ReactNode {
  return (
    <RouteDialog title={t("admin:newsletter.history.title")}>
      <DialogBody tabIndex={0}>
        <div className="mb-5 flex items-start justify-between gap-4">
          <div className="min-w-0 wrap-anywhere">
            <p className="font-semibold">{subscriber.email}</p>
            {subscriber.name && <p className="text-sm text-muted">{subscriber.name}</p>}
          </div>
          <StatusBadge active={subscriber.active} />
        </div>
        <ConsentHistory consents={consents} />
      </DialogBody>
      <DialogFooter closeLabel={t("close")} />
    </RouteDialog>
  );
}

function ConsentHistory({ consents }: { consents: Consent[] }): ReactNode {
  return (
    <ol className="space-y-3 text-sm">
      {consents.map(({ id, given, source, wording, ipAddress, at }) => (
        <li key={id} className="rounded-lg border p-4">
          <p className="flex flex-wrap items-center gap-x-3 gap-y-1 font-medium">
            <Badge tone={given ? "success" : "neutral"}>
              {t(`admin:newsletter.history.${given ? "given" : "withdrawn"}`)}
            </Badge>
            {formatDateTime(at)}
          </p>
          <p className="mt-3 wrap-anywhere">{wording}</p>
          <p className="mt-2 text-caption wrap-anywhere text-muted">
            {t(`admin:newsletter.sources.${source}`)}
            {ipAddress && ` · ${t("admin:newsletter.history.address", { ipAddress })}`}
          </p>
        </li>
      ))}
    </ol>
  );
}
