import type { ReactNode } from "react";
import { deleteQuote } from "~/features/sales/quote-admin/commands.server";
import { quoteOfRoute, redirectWithRefusal } from "~/features/sales/quote-admin/requests.server";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { attempt, idParam, success, redirectToUnfilteredList } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import type { Route } from "./+types/delete";

export async function loader(args: Route.LoaderArgs): Promise<{ name: string }> {
  const { status, customer } = await quoteOfRoute(args);
  if (status === "accepted") throw redirectWithRefusal(args, t("admin:quotes.locked.accepted"));
  return { name: customer.company || customer.name };
}

export const shouldRevalidate = paramsChanged;

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  const toast = await attempt(t("admin:failed"), async () => {
    await deleteQuote(app, actor, id);
    return success(t("admin:quotes.remove.done"));
  });
  return redirectToUnfilteredList(args, "/admin/quotes", toast);
}

export default function DeleteQuote({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <ConfirmDelete
      title={t("admin:quotes.remove.title")}
      question={t("admin:quotes.remove.question", loaderData)}
    />
  );
}
