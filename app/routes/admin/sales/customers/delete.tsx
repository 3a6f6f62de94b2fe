import type { ReactNode } from "react";
import { submitDelete } from "~/features/panel/actions/submit.server";
import { deleteCustomer } from "~/features/sales/customer-admin/commands.server";
import { findCustomer } from "~/features/sales/customers/queries.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { found, idParam } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import type { Route } from "./+types/delete";

export async function loader(args: Route.LoaderArgs): Promise<{ name: string }> {
  const { name } = found(await findCustomer(panel(args).app.db.read, idParam(args.params)));
  return { name };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<Response> {
  return submitDelete(args, deleteCustomer, {
    list: href("/admin/customers"),
    done: t("admin:customers.remove.done"),
  });
}

export default function DeleteCustomer({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <ConfirmDelete
      title={t("admin:customers.remove.title")}
      question={t("admin:customers.remove.question", loaderData)}
      effects={[t("admin:customers.remove.keeps")]}
    />
  );
}
