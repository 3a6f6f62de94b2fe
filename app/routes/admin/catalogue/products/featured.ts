import { featureProduct, unfeatureProducts } from "~/features/catalogue/featured/commands.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { readFields } from "~/platform/forms/body.server";
import { attempt, idParam, redirectBack, success } from "~/platform/replies.server";
import type { Route } from "./+types/featured";

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  const featured = (await readFields(args.request)).get("featured") === "true";
  const toast = await attempt(t("admin:failed"), async () => {
    await (featured ? featureProduct(app, actor, id) : unfeatureProducts(app, actor, [id]));
    return success(t(featured ? "admin:featured.addedText" : "admin:featured.removedText"));
  });
  return redirectBack(args, href("/admin/products"), { toast });
}
