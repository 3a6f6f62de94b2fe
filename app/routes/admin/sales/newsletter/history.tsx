import type { ReactNode } from "react";
import { ConsentHistory } from "~/features/sales/newsletter/consent-history";
import { findSubscriber, listConsents } from "~/features/sales/newsletter/queries.server";
import type { Consent, Subscriber } from "~/features/sales/newsletter/subscriber";
import { panel } from "~/features/users/guard.server";
import { t } from "~/locales/translate";
import { found, idParam } from "~/platform/replies.server";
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
