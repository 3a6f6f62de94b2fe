import type { ReactNode } from "react";
import { removeRate } from "~/features/pricing/rates/commands.server";
import { currencyParam } from "~/features/pricing/rates/schema.server";
import { panel } from "~/features/users/guard.server";
import type { ForeignCurrency } from "~/lib/currency";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { attempt, redirectToList, success } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import type { Route } from "./+types/delete";

export function loader({ params }: Route.LoaderArgs): ForeignCurrency {
  return currencyParam(params);
}

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const currency = currencyParam(args.params);
  const toast = await attempt(t("admin:failed"), async () => {
    await removeRate(app, actor, currency);
    return success(t("admin:rates.removed"));
  });
  return redirectToList(args, href("/admin/rates"), toast);
}

export default function RemoveRate({ loaderData: currency }: Route.ComponentProps): ReactNode {
  return (
    <ConfirmDelete
      title={t("admin:rates.removeTitle")}
      question={t("admin:rates.removeQuestion", { name: t(`admin:rates.names.${currency}`) })}
    />
  );
}
