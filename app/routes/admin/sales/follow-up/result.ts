import { redirect } from "react-router";
import { logCall, removeCall } from "~/features/sales/follow-up/commands.server";
import { RESULTS } from "~/features/sales/follow-up/follow-up";
import { loggedToast } from "~/features/sales/follow-up/replies.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { parseId } from "~/lib/ids";
import { t } from "~/locales/translate";
import { readFields, textField } from "~/platform/forms/body.server";
import { Refusal } from "~/platform/refusal";
import { attempt, redirectBack, success } from "~/platform/replies.server";
import type { Route } from "./+types/result";

export function loader(): Response {
  return redirect(href("/admin/today"));
}

/** The button's name is the result, and its value the subject, such as `quotes:12`. */
export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const fields = await readFields(args.request);
  const toast = await attempt(t("admin:failed"), async () => {
    const removedId = parseId(textField(fields, "remove"));
    if (removedId) {
      await removeCall(app, actor, removedId);
      return success(t("admin:followUp.log.removed"));
    }
    const result = RESULTS.find((each) => fields.has(each));
    const [table, idText] = textField(fields, result ?? "").split(":");
    const id = parseId(idText);
    if (!result || !id || (table !== "quotes" && table !== "messages"))
      throw new Refusal(t("errors.unreadable"));
    return loggedToast(await logCall(app, actor, { table, id }, { result, note: "" }));
  });
  return redirectBack(args, href("/admin/today"), { toast });
}
