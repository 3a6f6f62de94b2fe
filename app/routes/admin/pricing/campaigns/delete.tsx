import type { ReactNode } from "react";
import { deleteCampaign } from "~/features/pricing/campaigns/commands.server";
import { findAdminCampaign } from "~/features/pricing/campaigns/queries.server";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { attempt, redirectToList, found, idParam, success } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import type { Route } from "./+types/delete";

export async function loader(args: Route.LoaderArgs): Promise<{ title: string }> {
  const { title } = found(await findAdminCampaign(panel(args).app.db.read, idParam(args.params)));
  return { title };
}

export const shouldRevalidate = paramsChanged;

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  const toast = await attempt(t("admin:campaigns.deleteFailed"), async () => {
    await deleteCampaign(app, actor, id);
    return success(t("admin:campaigns.deleted"));
  });
  return redirectToList(args, "/admin/campaigns", toast);
}

export default function DeleteCampaign({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <ConfirmDelete
      title={t("admin:campaigns.deleteTitle")}
      question={t("admin:campaigns.deleteQuestion", loaderData)}
    />
  );
}
