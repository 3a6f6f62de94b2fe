import { HOME_TOPICS } from "~/features/content/homepage/sections";
import { networkOf } from "~/platform/addresses.server";
import { addressContext, appContext } from "~/platform/context.server";
import { eventStream } from "~/platform/event-stream.server";
import { defineStreamLimit } from "~/platform/stream-limit.server";
import type { Route } from "./+types/events";

// A hotel's guests, or a mobile carrier's customers, share one address.
const withinLimit = defineStreamLimit({ each: 1200, inAll: 5000 });

export function loader({ request, context }: Route.LoaderArgs): Response {
  return withinLimit(networkOf(context.get(addressContext)), (onEnd) =>
    eventStream(context.get(appContext), request.signal, { topics: HOME_TOPICS, onEnd }),
  );
}
