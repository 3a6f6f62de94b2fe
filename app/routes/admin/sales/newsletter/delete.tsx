import type { ReactNode } from "react";
import { deleteSubscriber } from "~/features/sales/newsletter/commands.server";
import { findSubscriber } from "~/features/sales/newsletter/queries.server";
import type { Subscriber } from "~/features/sales/newsletter/subscriber";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { attempt, redirectToList, found, idParam, success } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import type { Route } from "./+types/delete";

export async function loader(args: Route.LoaderArgs): Promise<Subscriber> {
  return found(await findSubscriber(panel(args).app.db.read, { id: idParam(args.params) }));
}

export const shouldRevalidate = paramsChanged;

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  const toast = await attempt(t("admin:newsletter.failed"), async () => {
    await deleteSubscriber(app, actor, id);
    return success(t("admin:newsletter.delete.done"));
  });
  return redirectToList(args, "/admin/newsletter", toast);
}

export default function DeleteSubscriber({ loaderData: { email } }: Route.ComponentProps): ReactNode {
  return (
    <ConfirmDelete
      title={t("admin:newsletter.delete.title")}
      question={t("admin:newsletter.delete.question", { email })}
    />
  );
}
