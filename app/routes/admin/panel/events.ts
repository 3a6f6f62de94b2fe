import { panelStream } from "~/features/panel/layout/status.server";
import { panel } from "~/features/users/guard.server";
import type { Route } from "./+types/events";

export function loader(args: Route.LoaderArgs): Response {
  const { app, session } = panel(args);
  return panelStream(app, session, args.request.signal);
}
