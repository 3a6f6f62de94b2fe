import { moveDocument } from "~/features/import/documents/commands.server";
import { submitMove } from "~/features/panel/actions/submit.server";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import type { Route } from "./+types/move";

export function action(args: Route.ActionArgs): Promise<Response> {
  const { id, key } = args.params;
  return submitMove(
    args,
    (app, actor, productId, step) => moveDocument(app, actor, { key, productId }, step),
    {
      list: href("/admin/products/:id/documents", { id }),
      done: t("admin:pages.reordered"),
    },
  );
}
