import type { ReactNode } from "react";
import { submitDelete } from "~/features/panel/actions/submit.server";
import { deleteSubscriber } from "~/features/sales/newsletter/commands.server";
import { findSubscriber } from "~/features/sales/newsletter/queries.server";
import type { Subscriber } from "~/features/sales/newsletter/subscriber";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { found, idParam } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import type { Route } from "./+types/delete";

export async function loader(args: Route.LoaderArgs): Promise<Subscriber> {
  return found(await findSubscriber(panel(args).app.db.read, { id: idParam(args.params) }));
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<Response> {
  return submitDelete(args, deleteSubscriber, {
    list: href("/admin/newsletter"),
    done: t("admin:newsletter.delete.done"),
    failed: t("admin:newsletter.failed"),
  });
}

export default function DeleteSubscriber({ loaderData: { email } }: Route.ComponentProps): ReactNode {
  return (
    <ConfirmDelete
      title={t("admin:newsletter.delete.title")}
      question={t("admin:newsletter.delete.question", { email })}
    />
  );
}
