import type { ReactNode } from "react";
import {
  findAdminCollection,
  type AdminCollection,
} from "~/features/catalogue/collections/admin-queries.server";
import { runDeleteCollection } from "~/features/catalogue/collections/tasks.server";
import { submitDelete } from "~/features/panel/actions/submit.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { found, idParam } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import type { Route } from "./+types/delete";

export async function loader(args: Route.LoaderArgs): Promise<AdminCollection> {
  return found(await findAdminCollection(panel(args).app.db.read, idParam(args.params)));
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<Response> {
  return submitDelete(args, runDeleteCollection, {
    list: href("/admin/collections"),
    done: t("admin:collections.deleted"),
  });
}

export default function DeleteCollection({ loaderData }: Route.ComponentProps): ReactNode {
  const { name, productCount, isPublic } = loaderData;
  return (
    <ConfirmDelete
      title={t("admin:collections.deleteTitle")}
      question={t("admin:collections.deleteQuestion", { name })}
      effects={[
        ...(productCount > 0
          ? [t("admin:deletions.collectionProducts", { total: formatNumber(productCount) })]
          : []),
        ...(isPublic ? [t("admin:deletions.collectionPage")] : []),
      ]}
    />
  );
}
