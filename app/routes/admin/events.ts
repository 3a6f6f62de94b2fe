import { panel } from "~/features/users/guard.server";
import { findSession } from "~/features/users/sessions.server";
import { eventStream } from "~/platform/event-stream.server";
import type { Route } from "./+types/events";

export function loader(args: Route.LoaderArgs): Response {
  const { app, session } = panel(args);
  return eventStream(app, args.request.signal, {
    isAllowed: async () => (await findSession(app, session.token)) !== null,
  });
}
