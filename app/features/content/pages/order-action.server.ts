import { panel } from "~/features/users/guard.server";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Activity, Actor } from "~/platform/changes.server";
import type { RouteArgs } from "~/platform/context.server";
import { readFields } from "~/platform/forms/body.server";
import { chosenIds } from "~/platform/forms/selection.server";
import { attempt, redirectBack, success } from "~/platform/replies.server";

/** Answers what `EditableRows` posts. */
export async function submitOrder(
  args: RouteArgs,
  listPath: string,
  reorder: (app: App, actor: Actor, order: number[]) => Promise<Activity>,
): Promise<Response> {
  const { app, actor } = panel(args);
  const order = chosenIds(await readFields(args.request), "order");
  const toast = await attempt(t("admin:reorderFailed"), async () => {
    await reorder(app, actor, order);
    return success(t("admin:pages.reordered"));
  });
  return redirectBack(args, listPath, { toast });
}
