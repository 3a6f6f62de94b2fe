import { HOME_TOPICS } from "~/features/homepage/sections";
import { appContext } from "~/platform/context.server";
import { eventStream } from "~/platform/event-stream.server";
import type { Route } from "./+types/events";

export function loader({ request, context }: Route.LoaderArgs): Response {
  return eventStream(context.get(appContext), request.signal, { topics: HOME_TOPICS });
}
