import { moveDocument } from "~/features/import/documents/commands.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { explainFailure } from "~/platform/failures.server";
import { readFields, textField } from "~/platform/forms/body.server";
import { failure, idParam, redirectBack } from "~/platform/replies.server";
import type { Route } from "./+types/move";

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  const step = textField(await readFields(args.request), "move") === "up" ? -1 : 1;
  const cookies = await moveDocument(app, actor, { key: args.params.key, productId: id }, step).then(
    () => ({}),
    (error: unknown) => ({ toast: failure(explainFailure(error, t("admin:reorderFailed")).message) }),
  );
  return redirectBack(args, href("/admin/products/:id/documents", { id }), cookies);
}
