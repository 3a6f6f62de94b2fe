import { appContext } from "~/platform/context.server";
import type { Route } from "./+types/healthz";

export async function loader({ context }: Route.LoaderArgs): Promise<Response> {
  // Asks the database whether anything changed, and throws when it does not answer.
  await context.get(appContext).changes.revision();
  return new Response("ok\n", { headers: { "Cache-Control": "no-store" } });
}
