import { redirect } from "react-router";
import { undoRate } from "~/features/pricing/rates/commands.server";
import { currencyParam } from "~/features/pricing/rates/schema.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { readFields, textField } from "~/platform/forms/body.server";
import { attempt, redirectBack, success } from "~/platform/replies.server";
import type { Route } from "./+types/undo";

export function loader(): Response {
  return redirect(href("/admin/rates"));
}

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const currency = currencyParam(args.params);
  const id = Number(textField(await readFields(args.request), "id"));
  const toast = await attempt(t("admin:failed"), async () => {
    await undoRate(app, actor, currency, id);
    return success(t("admin:rates.undone"));
  });
  return redirectBack(args, href("/admin/rates"), { toast });
}
