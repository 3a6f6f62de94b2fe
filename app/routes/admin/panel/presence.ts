import { data } from "react-router";
import { screenOfPath } from "~/features/panel/presence/presence";
import { notePresence } from "~/features/panel/presence/presence.server";
import { panel } from "~/features/users/guard.server";
import { readFields, textField } from "~/platform/forms/body.server";
import type { Route } from "./+types/presence";

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, session } = panel(args);
  const screen = screenOfPath(textField(await readFields(args.request), "screen"));
  if (!screen) throw data(null, 400);
  notePresence(app, session, screen);
  return Response.json(null);
}
