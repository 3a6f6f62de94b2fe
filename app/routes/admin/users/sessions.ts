import { data } from "react-router";
import { panel } from "~/features/users/guard.server";
import { endOtherSessions } from "~/features/users/sessions.server";
import { parseId } from "~/lib/ids";
import { t } from "~/locales/translate";
import { readFields, textField } from "~/platform/forms/body.server";
import { attempt, redirectToUnfilteredList, success } from "~/platform/replies.server";
import type { Route } from "./+types/sessions";

/** `session` is the id of one of the user's other sessions, or `others` for them all. */
export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, session } = panel(args);
  const chosen = textField(await readFields(args.request), "session");
  const which = chosen === "others" ? chosen : parseId(chosen);
  if (which === null) throw data(null, 400);
  const toast = await attempt(t("admin:failed"), async () => {
    await endOtherSessions(app, session, which);
    return success(t(which === "others" ? "admin:users.sessions.endedOthers" : "admin:users.sessions.ended"));
  });
  return redirectToUnfilteredList(args, "/admin/account", toast);
}
