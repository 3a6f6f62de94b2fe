import { fileOf, listRuns } from "~/features/content/print/runs.server";
import { panel, requireEditor } from "~/features/users/guard.server";
import { fileDownload } from "~/platform/files/downloads.server";
import { found } from "~/platform/replies.server";
import type { Route } from "./+types/file";

export const middleware: Route.MiddlewareFunction[] = [requireEditor];

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  const { app } = panel(args);
  const run = found(listRuns(app).find(({ id }) => id === args.params.id) ?? null);
  return found(await fileDownload(args.request, fileOf(app, run.id), run.fileName));
}
