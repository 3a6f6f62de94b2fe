import type { ReactNode } from "react";
import type { AboutItem } from "~/features/content/pages/about/about";
import { deleteItem } from "~/features/content/pages/about/commands.server";
import { findItem } from "~/features/content/pages/about/queries.server";
import { kindParam } from "~/features/content/pages/about/schema.server";
import { submitDelete } from "~/features/panel/actions/submit.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { found, idParam } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import type { Route } from "./+types/delete";

export async function loader(args: Route.LoaderArgs): Promise<AboutItem> {
  return found(await findItem(panel(args).app.db.read, kindParam(args.params), idParam(args.params)));
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<Response> {
  const kind = kindParam(args.params);
  return submitDelete(args, (app, actor, id) => deleteItem(app, actor, kind, id), {
    list: href("/admin/about"),
    done: t("admin:pages.about.deleted"),
  });
}

export default function DeleteAboutItem({ loaderData: { kind, title } }: Route.ComponentProps): ReactNode {
  return (
    <ConfirmDelete
      title={t(`admin:pages.about.kinds.${kind}.delete`)}
      question={t("admin:pages.about.deleteQuestion", { name: title })}
    />
  );
}
