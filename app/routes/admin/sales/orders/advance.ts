import { redirect } from "react-router";
import { moveOrder } from "~/features/sales/order-admin/commands.server";
import { adminQuotePath } from "~/features/sales/quote-admin/quote-rules";
import { STAGES } from "~/features/sales/quotes/order";
import { panel } from "~/features/users/guard.server";
import { oneOf } from "~/lib/collections";
import { t } from "~/locales/translate";
import { readFields, textField } from "~/platform/forms/body.server";
import { Refusal } from "~/platform/refusal";
import { attempt, idParam, redirectBack, success } from "~/platform/replies.server";
import type { Route } from "./+types/advance";

export function loader({ params }: Route.LoaderArgs): Response {
  return redirect(adminQuotePath(idParam(params)));
}

/** The button's name is the next stage, and its value the one that was on the screen. */
export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  const fields = await readFields(args.request);
  const toast = await attempt(t("admin:failed"), async () => {
    const to = STAGES.find((stage) => fields.has(stage));
    if (!to) throw new Refusal(t("errors.unreadable"));
    await moveOrder(app, actor, id, { from: oneOf(STAGES, textField(fields, to)) ?? null, to });
    return success(t("admin:orders.move.saved"));
  });
  return redirectBack(args, adminQuotePath(id), { toast });
}
