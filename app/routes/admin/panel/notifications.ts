import Negotiator from "negotiator";
import { data } from "react-router";
import { markSeen } from "~/features/panel/notifications/commands.server";
import { panel, PANEL_HOME } from "~/features/users/guard.server";
import { parseId } from "~/lib/ids";
import { throwExplained } from "~/platform/failures.server";
import { readFields, textField } from "~/platform/forms/body.server";
import { redirectBack } from "~/platform/replies.server";
import type { Route } from "./+types/notifications";

/** Marks one notification as seen (`id`), or one and all before it (`through`). */
export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, session } = panel(args);
  const fields = await readFields(args.request);
  const andEarlier = fields.has("through");
  const id = parseId(textField(fields, andEarlier ? "through" : "id"));
  if (id === null) throw data(null, 400);
  await markSeen(app, session.user.id, id, andEarlier).catch(throwExplained);
  const negotiator = new Negotiator({ headers: Object.fromEntries(args.request.headers) });
  const wantsPage = negotiator.mediaType(["application/json", "text/html"]) === "text/html";
  return wantsPage ? redirectBack(args, PANEL_HOME, {}) : Response.json(null);
}
