import type { ReactNode } from "react";
import { submitDelete } from "~/features/panel/actions/submit.server";
import { deleteCampaign } from "~/features/pricing/campaigns/commands.server";
import { findAdminCampaign } from "~/features/pricing/campaigns/queries.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { found, idParam } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import type { Route } from "./+types/delete";

export async function loader(args: Route.LoaderArgs): Promise<{ title: string }> {
  const { title } = found(await findAdminCampaign(panel(args).app.db.read, idParam(args.params)));
  return { title };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<Response> {
  return submitDelete(args, deleteCampaign, {
    list: href("/admin/campaigns"),
    done: t("admin:campaigns.deleted"),
    failed: t("admin:campaigns.deleteFailed"),
  });
}

export default function DeleteCampaign({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <ConfirmDelete
      title={t("admin:campaigns.deleteTitle")}
      question={t("admin:campaigns.deleteQuestion", loaderData)}
    />
  );
}
