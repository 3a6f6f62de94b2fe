import { redirect } from "react-router";
import { duplicateProduct } from "~/features/catalogue/product-admin/commands.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { cookieHeaders } from "~/platform/cookies.server";
import { attempt, idParam, success } from "~/platform/replies.server";
import type { Route } from "./+types/duplicate";

/** Opens the copy in the editor. */
export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  let destination = href("/admin/products");
  const toast = await attempt(t("admin:failed"), async () => {
    const { subjectId } = await duplicateProduct(app, actor, id);
    destination = href("/admin/products/:id/edit", { id: subjectId });
    return success(t("admin:products.duplicated"));
  });
  return redirect(destination, { status: 303, headers: cookieHeaders(args.url, { toast }) });
}
