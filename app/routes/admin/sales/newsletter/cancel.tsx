import type { ReactNode } from "react";
import { cancelSubscription } from "~/features/sales/newsletter/commands.server";
import { findSubscriber } from "~/features/sales/newsletter/queries.server";
import type { Subscriber } from "~/features/sales/newsletter/subscriber";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { addressContext } from "~/platform/context.server";
import { attempt, redirectToList, found, idParam, success } from "~/platform/replies.server";
import { FormDialog } from "~/ui/forms/action-form";
import type { Route } from "./+types/cancel";

export async function loader(args: Route.LoaderArgs): Promise<Subscriber> {
  return found(await findSubscriber(panel(args).app.db.read, { id: idParam(args.params) }));
}

export const shouldRevalidate = paramsChanged;

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  const toast = await attempt(t("admin:newsletter.failed"), async () => {
    await cancelSubscription(app, actor, id, args.context.get(addressContext) || null);
    return success(t("admin:newsletter.cancel.done"));
  });
  return redirectToList(args, "/admin/newsletter", toast);
}

export default function CancelSubscription({ loaderData: { email } }: Route.ComponentProps): ReactNode {
  return (
    <FormDialog
      title={t("admin:newsletter.cancel.title")}
      size="small"
      isTextOnly
      closeLabel={t("admin:leaveAsIs")}
      submit={{ label: t("admin:newsletter.cancel.submit"), variant: "danger" }}
    >
      <p className="wrap-anywhere">{t("admin:newsletter.cancel.question", { email })}</p>
    </FormDialog>
  );
}
